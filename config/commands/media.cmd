# Sound, video, pictures and documents.

program ffprobe mediainfo identify pdfinfo pdffonts soxi webpinfo pngcheck gdalinfo h5ls ncdump fc-match fc-query fc-scan
  syntax any-flags

# A flag may take a value or not, so only the last word is known to be an output.
program ffmpeg magick convert
  syntax any-flags long-flags
  flags -i=path -y
  operands input... output
  rule work: works
    yes ffmpeg -i talk.mov -c:v libx264 -crf 23 talk.mp4 => works
  rule save: writes output if output ~ /*|~*|../*|.env* or -y and output ~ *.* and output !~ *://* unless output ~ /dev/null or input ~ identify
    yes magick logo.png -resize 50% ~/Pictures/logo.png => writes ~/Pictures/logo.png
    no  ffmpeg -i talk.mov -f null /dev/null
  rule stream: sends output as file if output ~ rtmp*://*|srt://*|http*://*|ftp://*|udp://*|tcp://*|rtsp://*
    yes ffmpeg -i talk.mov -f flv rtmp://live.example.com/app => sends live.example.com as file
    no  ffmpeg -i https://example.com/talk.m3u8 talk.mp4

extend ffmpeg
  flags -c -c:* -codec* -vcodec -acodec -b:* -q:* -qscale* -crf -preset -tune -profile* -level -pix_fmt -movflags -f -r -s -g
  flags -vf -af -filter -filter:* -filter_complex -lavfi -map* -ss -sseof -t -to -frames* -vframes -framerate -fps_mode -vsync
  flags -an -vn -sn -ar -ac -ab -loop -stream_loop -shortest -safe -pattern_type -start_number -metadata* -threads -update
  flags -n -v -loglevel -hide_banner -nostdin -nostats -stats -hwaccel* -encoders -decoders -formats -filters -tag:*
  flags -x264* -x265* -maxrate -minrate -bufsize -qp -cq -quality -lossless -compression_level -aspect -bsf* -strict
  flags -video_size -itsoffset -copyts -avoid_negative_ts -fflags -disposition* -sample_fmt -re

extend magick convert
  flags -resize -scale -thumbnail -crop -trim -extent -rotate -flip -flop -size -geometry -gravity -density -quality -strip
  flags -background -fill -stroke -strokewidth -alpha -flatten -append -composite -compose -layers -coalesce -delay -loop
  flags -colorspace -colors -depth -type -format -define -draw -annotate -font -pointsize -border -bordercolor -fuzz
  flags -transparent -opaque -blur -sharpen -negate -threshold -level -modulate -filter -auto-orient -verbose -metric
  flags -channel -separate -combine -unsharp -repage -normalize -contrast* -brightness-contrast -gamma -level-colors
  flags -sample -shave -chop -splice -roll -distort -interlace -sampling-factor -dither -monochrome -colorize -shadow

program mogrify montage composite compare qlmanage sips optipng oxipng pngquant jpegoptim cwebp dwebp avifenc gifsicle rsvg-convert inkscape sox lame flac HandBrakeCLI tesseract whisper pdftoppm pdftocairo pdfimages pdfunite pdfseparate qpdf pdftk mutool ocrmypdf wkhtmltopdf weasyprint soffice libreoffice ebook-convert textutil
  syntax any-flags
  rule work: works
    yes sips -Z 512 icon.png --out small.png => works

program doxygen pandoc asciidoctor typst pdflatex xelatex lualatex latexmk bibtex tectonic mmdc plantuml dot d2
  syntax any-flags
  rule work: works
    yes pandoc notes.md -o notes.pdf => works

extend pandoc asciidoctor mmdc dot
  flags -o|--output=path
  rule save: writes -o
    yes pandoc notes.md -o notes.html => writes notes.html

program pdftotext
  syntax any-flags long-flags
  flags -f=text -l=text -r=text -x=text -y=text -W=text -H=text -enc=text -eol=text -opw=text -upw=text
  flags -layout -raw -q -nopgbrk -bbox -bbox-layout -tsv -htmlmeta
  operands document text
  rule beside: works unless text
    yes pdftotext paper.pdf => works
    no  pdftotext -layout paper.pdf -
  rule save: writes text if text !~ -
    yes pdftotext -f 2 paper.pdf /tmp/paper.txt => writes /tmp/paper.txt
    no  pdftotext paper.pdf -

program exiftool
  syntax any-flags long-flags
  flags -if=opaque -config=opaque
  rule edit: works if words ~ -*=*|-*<*|-tagsfromfile|-o|-w|-delete_original*
    yes exiftool -all= photo.jpg => works
    no  exiftool -s photo.jpg

program yt-dlp youtube-dl
  syntax any-flags
  flags --exec=opaque --cookies-from-browser=opaque
  rule download: works
    yes yt-dlp -x https://example.com/talk => works
