#compdef jiugong
# The words come from the program's own help, so they are never stale.
local help previous=$words[CURRENT-1]
local -a found
if ((CURRENT == 2)); then
    found=($($words[1] --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p') --help --version)
else
    help=$($words[1] $words[2] --help 2>/dev/null)
    if [[ $PREFIX == -* ]]; then
        found=($(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<$help))
    elif [[ $previous =~ '^--[a-z-]+$' ]]; then
        found=($(sed -n "s/^  $previous \([a-z|-]*[a-z]\).*/\1/p" <<<$help | tr '|' ' '))
    else
        found=($(sed -n '/^Options:/q; s/^  \([a-z][a-z0-9-]*\)  .*/\1/p' <<<$help))
    fi
fi
compadd -a found || _files
