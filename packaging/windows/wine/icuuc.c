/* Wine 8 lacks this library of Windows 10. Qt links to it for legacy text encodings, which
   Rarefind decodes in Python, so this one offers no encoding and stops whoever uses one. */
#include <stdlib.h>

#define EXPORT __declspec(dllexport)
#define UNREACHABLE(name) EXPORT void name(void) { abort(); }

EXPORT int ucnv_countAvailable(void) { return 0; }

UNREACHABLE(UCNV_FROM_U_CALLBACK_SUBSTITUTE)
UNREACHABLE(UCNV_TO_U_CALLBACK_SUBSTITUTE)
UNREACHABLE(ucnv_cbFromUWriteUChars)
UNREACHABLE(ucnv_cbToUWriteUChars)
UNREACHABLE(ucnv_close)
UNREACHABLE(ucnv_fromUCountPending)
UNREACHABLE(ucnv_fromUnicode)
UNREACHABLE(ucnv_getAvailableName)
UNREACHABLE(ucnv_getFromUCallBack)
UNREACHABLE(ucnv_getMaxCharSize)
UNREACHABLE(ucnv_getName)
UNREACHABLE(ucnv_getStandardName)
UNREACHABLE(ucnv_getToUCallBack)
UNREACHABLE(ucnv_open)
UNREACHABLE(ucnv_reset)
UNREACHABLE(ucnv_setFromUCallBack)
UNREACHABLE(ucnv_setToUCallBack)
UNREACHABLE(ucnv_toUCountPending)
UNREACHABLE(ucnv_toUnicode)
