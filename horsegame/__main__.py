import sys

from horsegame.cli import main

sys.exit(main())
