#!/bin/sh
# Stands in for curl. It answers for instance metadata and records signals, and connects to nothing.
for url; do :; done
case "$* " in
*/latest/api/token\ ) echo stand-in-token ;;
*'token: stand-in-token '*/meta-data/instance-id\ ) echo i-1 ;;
*'token: stand-in-token '*/security-credentials/\ ) echo role ;;
*'token: stand-in-token '*/security-credentials/role\ )
    printf '{\n  "Code" : "Success",\n  "AccessKeyId" : "TESTKEY",\n  "SecretAccessKey" : "test/secret+key",\n  "Token" : "test//token=="\n}\n'
    ;;
*Action=SignalResource*)
    printf '%s\n' "$@" >/t/signals/arguments
    cat >/t/signals/config
    [ ! -e /t/refuse ] || exit 22
    ;;
*'https://handle.invalid/'*'?a=1&b=%2F ')
    if [ -e /t/refuse ]; then echo 'curl: (22) The requested URL returned error: 403' >&2; exit 22; fi
    printf '%s\n' "$(cat)" >>/t/signals/handles
    ;;
*)
    printf %s "$url" >/t/downloaded
    [ ! -e /t/no-downloads ] || exit 22
    while [ "$1" != -o ]; do shift; done
    if [ -e /t/served ]; then exec cp /t/served "$2"; fi
    echo '-----BEGIN PGP PUBLIC KEY BLOCK-----' >"$2"
    ;;
esac
