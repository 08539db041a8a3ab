#!/bin/sh
# Cuts the pictures' font down to ASCII and the characters of the captions.
# Needs Debian's fonts-noto-cjk and python3-fonttools.
set -eu
cd "$(dirname "$0")/.."
/usr/bin/python3 -m fontTools.subset /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc \
	--font-number=1 --unicodes=20-7e,2026 --text="$(cat internal/words/captions.go internal/words/crashes.go internal/words/frames.go internal/words/lessons.go)" \
	--layout-features= --no-hinting --desubroutinize --name-IDs='*' \
	--output-file=internal/render/font/captions.otf
