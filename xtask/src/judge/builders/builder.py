# Checks a source's syntax, and prints the real interpreter: a version manager's shim starts slowly.
import os
import sys

try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except SyntaxError as error:
    sys.exit(f"{sys.argv[1]}:{error.lineno}: error: {error.msg}")
sys.stdout.buffer.write(os.fsencode(sys.executable))
