#!/bin/sh
# Cuts the pictures' fonts: one with all of Hangul for the command, and one with only that of the captions for the site.
# Needs Debian's fonts-noto-cjk and python3-fonttools.
set -eu
cd "$(dirname "$0")/.."

cut_font() {
	/usr/bin/python3 -m fontTools.subset /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc \
		--font-number=1 --layout-features= --no-hinting --name-IDs='*' \
		--text="$(cat internal/words/captions.go internal/words/crashes.go internal/words/frames.go internal/words/lessons.go)" "$@"
}

cut_font --output-file=internal/render/font/captions.otf --unicodes=20-7e,2026 --desubroutinize
cut_font --output-file=internal/render/font/hangul.otf --unicodes=20-7e,2026,3131-3163,ac00-d7a3
