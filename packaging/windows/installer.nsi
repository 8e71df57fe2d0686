; `build` defines VERSION, WORK (which holds the bundle) and OUTPUT.
Target amd64-unicode
!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh

Name Rarefind
OutFile "${OUTPUT}"
BrandingText "Rarefind ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
SetCompressor zlib  ; LZMA takes minutes longer to build

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Rarefind"
!define PROJECT_KEY "Software\Classes\Rarefind.Project"
!define PYTHON '"$INSTDIR\python.exe" -I -m'
InstallDir "$LOCALAPPDATA\Programs\Rarefind"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${WORK}/rarefind.ico"
!define MUI_UNICON "${WORK}/rarefind.ico"
!define MUI_PAGE_HEADER_TEXT "Install Rarefind ${VERSION}"
!define MUI_PAGE_HEADER_SUBTEXT "For you alone, with no administrator. It takes a few minutes."
!define MUI_LICENSEPAGE_TEXT_TOP "Rarefind is free software."
!define MUI_LICENSEPAGE_TEXT_BOTTOM "If you have an older Rarefind, this replaces it. Your projects stay as they are."
!define MUI_LICENSEPAGE_BUTTON "&Install"
!insertmacro MUI_PAGE_LICENSE "${WORK}/bundle/Licences/README.txt"
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Rarefind is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Rarefind.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Open Rarefind now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Rarefind and its neural add-on. Your projects, their backups and your own files stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Fail MESSAGE
    MessageBox MB_ICONSTOP "${MESSAGE}" /SD IDOK
    SetErrorLevel 2
    Abort
!macroend

; Windows refuses to write to a library that is loaded.
!macro WaitUntilClosed FOLDER
    ${DoWhile} ${FileExists} "${FOLDER}\vcruntime140.dll"
        ClearErrors
        FileOpen $0 "${FOLDER}\vcruntime140.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Rarefind is open. Close it, then press Retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro TellWindows
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"  ; file types changed
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

!include "${WORK}/files.nsh"  ; LONGEST_PATH and the macro DeleteOurFiles

Function .onInit
    ${IfNot} ${AtLeastBuild} 17763
        !insertmacro Fail "Rarefind needs Windows 10 of 2018 or later, or Windows 11."
    ${EndIf}
    StrLen $0 $INSTDIR
    IntOp $0 $0 + ${LONGEST_PATH}
    ${If} $0 >= 260
        !insertmacro Fail "The path $INSTDIR is too long for Windows to hold Rarefind's files."
    ${EndIf}
FunctionEnd

Section
    ; Only the older copy's uninstaller knows which files are its own.
    ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\Uninstall.exe"
        !insertmacro WaitUntilClosed $1
        DetailPrint "Removing the older Rarefind"
        ExecWait '"$1\Uninstall.exe" /S /UPGRADE _?=$1'
        Delete "$1\Uninstall.exe"
        RMDir $1
    ${EndIf}

    ; These come first, so that an installation that is cut short can be removed.
    SetOutPath $INSTDIR
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Rarefind
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\Rarefind.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Rarefind contributors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0

    DetailPrint "Copying files"
    SetDetailsPrint none
    File /r "${WORK}/bundle/*"
    SetDetailsPrint both

    DetailPrint "Preparing Rarefind for this computer. This takes a minute or two."
    nsExec::ExecToLog '${PYTHON} rarefind_windows.prepare'
    Pop $0
    ${If} $0 != 0
        SetDetailsView show
        !insertmacro Fail "Rarefind does not run on this computer. The details say why."
    ${EndIf}
    nsExec::ExecToLog '${PYTHON} rarefind_windows.user_path add'
    Pop $0

    SetOutPath $DOCUMENTS  ; the shortcut's working folder, where file dialogs begin
    CreateShortcut "$SMPROGRAMS\Rarefind.lnk" "$INSTDIR\Rarefind.exe" "" "$INSTDIR\Rarefind.exe" 0 SW_SHOWNORMAL "" "Find and classify rare things"
    WriteRegStr HKCU "Software\Classes\.rarefind" "" Rarefind.Project
    WriteRegStr HKCU "${PROJECT_KEY}" "" "Rarefind project"
    WriteRegStr HKCU "${PROJECT_KEY}\DefaultIcon" "" "$INSTDIR\Rarefind.exe,0"
    WriteRegStr HKCU "${PROJECT_KEY}\shell\open\command" "" '"$INSTDIR\Rarefind.exe" "%1"'
    !insertmacro TellWindows
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed $INSTDIR
    nsExec::ExecToLog '${PYTHON} rarefind_windows.user_path remove'
    Pop $0

    ; File by file, because a user may have saved something among them.
    DetailPrint "Removing files"
    SetDetailsPrint none
    !insertmacro DeleteOurFiles
    SetDetailsPrint both
    Delete "$INSTDIR\Uninstall.exe"
    RMDir $INSTDIR

    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /UPGRADE $0
    ${If} ${Errors}
        ; Beside these two are the backups of projects, which stay.
        RMDir /r "$LOCALAPPDATA\rarefind\add-on"
        RMDir /r "$LOCALAPPDATA\rarefind\Cache\values"
        Delete "$SMPROGRAMS\Rarefind.lnk"
        Delete "$DESKTOP\Rarefind.lnk"
        DeleteRegKey HKCU "Software\Classes\.rarefind"
        DeleteRegKey HKCU "${PROJECT_KEY}"
        DeleteRegKey HKCU "${UNINSTALL_KEY}"
        !insertmacro TellWindows
    ${EndIf}
SectionEnd
