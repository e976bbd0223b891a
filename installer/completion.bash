# shellcheck shell=bash
# Completes the commands and options of sluice-cli from its own --help. Anything else is a file.
_sluice_cli() {
    local typed=${COMP_WORDS[COMP_CWORD]} words=
    if [ "$COMP_CWORD" = 1 ]; then
        words=$("$1" --help | sed -n 's/^  \([a-z]*\)  .*/\1/p')
    elif [[ $typed == -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _sluice_cli sluice-cli
