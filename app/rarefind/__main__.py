import sys

from rarefind.cli.main import main

sys.exit(main())
