# Rewrites a source in UTF-8 and checks its syntax. Prints the real interpreter, because a version
# manager's shim starts slowly; then the source, and the folders that the interpreter reads.
import os
import re
import sys

CODING = re.compile(rb"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)")

path = sys.argv[1]
with open(path, "rb") as file:
    source = file.read()
if re.match(rb"#!.*python2", source):
    sys.exit("error: its first line asks for Python 2")

declared = CODING.match(source)
try:
    text = source.decode(declared.group(2).decode() if declared else "utf-8")
except (LookupError, ValueError):
    text = source.decode("utf-8", "replace")
source = CODING.sub(rb"\1utf-8", text.encode())
with open(path, "wb") as file:
    file.write(source)

try:
    compile(source, path, "exec")
except (SyntaxError, ValueError) as error:
    sys.exit(f"{path}:{getattr(error, 'lineno', 1)}: error: {error.args[0]}")
for line in [sys.executable, path, sys.prefix, sys.base_prefix] + sys.path:
    sys.stdout.buffer.write(os.fsencode(line) + b"\n")
