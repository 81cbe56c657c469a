#!/bin/sh
# Installs the CodeDeploy agent. This text is in a wait condition's logical ID.

# Version 1 does not support Debian, nor Ubuntu after 22.04, and has no package for Ubuntu on Arm.
formwork_agent_version() (
    # shellcheck disable=SC1091
    . /etc/os-release
    case $ID:${VERSION_ID:-}:$(uname -m) in
    ubuntu:1[0-9].*:x86_64 | ubuntu:2[0-2].*:x86_64) echo 1 ;;
    ubuntu:* | debian:*) echo 2 ;;
    *) echo 1 ;;
    esac
)

# Arguments: the region, and the installer's URL. Its package commands go through the lock guards.
formwork_install_agent_2() {
    curl -fsSL --retry 3 -o "$FORMWORK_STEP.install" "$2" || {
        [ $? != 22 ] || echo "version 2 of the CodeDeploy agent may not have reached $1; version_1() chooses the other"
        return 1
    }
    AWS_REGION=$1 bash "$FORMWORK_STEP.install" auto
}

# An installer can succeed and leave no agent, and systemd can call a dead version 1 active. So the
# agent itself is asked, and asked again after a pause, since it may stop just after it starts.
formwork_agent_runs() {
    agent=/opt/codedeploy-agent/bin/codedeploy-agent
    "$agent" status || systemctl restart codedeploy-agent || :
    for _ in 1 2 3 4 5 6; do
        if "$agent" status && sleep 3 && "$agent" status; then return 0; fi
        sleep 5
    done
    tail -n 5 /var/log/aws/codedeploy-agent/codedeploy-agent.log 2>/dev/null || :
    echo 'the CodeDeploy agent is not running after its install'
    return 1
}
