#!/bin/sh
# A fleet's user data. It follows host.sh; the lines after it name the stack and the group.
# shellcheck disable=SC2154

formwork_metadata() {
    token=$(curl -fsS --retry 5 --max-time 5 -X PUT -H 'X-aws-ec2-metadata-token-ttl-seconds: 60' http://169.254.169.254/latest/api/token) &&
        curl -fsS --retry 5 --max-time 5 -H "X-aws-ec2-metadata-token: $token" "http://169.254.169.254/latest/meta-data/$1"
}

formwork_credential() {
    printf %s "$credentials" | sed -n "s/.*\"$1\" *: *\"\([^\"]*\)\".*/\1/p"
}

# The EXIT trap. curl signs the call itself, so a signal needs no package and no package lock.
# Credentials go through its standard input, where other users cannot read them. Every error is
# retried, since a throttled call is a 400 and a policy that is still on its way a 403.
formwork_signal() {
    if [ "$1" = 0 ]; then outcome=SUCCESS; else outcome=FAILURE; fi
    rm -rf "$work"
    instance=$(formwork_metadata instance-id)
    credentials=$(formwork_metadata "iam/security-credentials/$(formwork_metadata iam/security-credentials/)")
    printf 'user = "%s:%s"\nheader = "X-Amz-Security-Token: %s"\n' \
        "$(formwork_credential AccessKeyId)" "$(formwork_credential SecretAccessKey)" "$(formwork_credential Token)" |
        curl -fsS --retry 4 --retry-all-errors --max-time 15 -K - --aws-sigv4 "aws:amz:$region:cloudformation" \
            -H 'Content-Type: application/x-www-form-urlencoded' \
            -d Action=SignalResource -d Version=2010-05-15 -d "StackName=$stack" \
            -d "LogicalResourceId=$resource" -d "UniqueId=$instance" -d "Status=$outcome" "$endpoint" ||
        echo 'formwork: the signal was not accepted, as is usual once the stack is complete'
    exit "$1"
}

formwork_run() {
    formwork_save "$1" && "$work/script" </dev/null || exit
}
