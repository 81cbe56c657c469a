"""Starts moto's server with the public image parameters of Ubuntu and Debian, which it lacks.

It takes moto_server's arguments. The parameters are in moto's default account, in us-east-1.
"""

import sys

from moto import server
from moto.core.models import DEFAULT_ACCOUNT_ID
from moto.ssm.models import ssm_backends

AMAZON_LINUX = "/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64"
MISSING = [
    "canonical/ubuntu/server/22.04/stable/current/{}/hvm/ebs-gp2/ami-id",
    "canonical/ubuntu/server/24.04/stable/current/{}/hvm/ebs-gp3/ami-id",
    "debian/release/12/latest/{}",
]


def main() -> None:
    # PutParameter refuses a name below /aws, as AWS does. Nothing boots, so any image will do.
    parameters = ssm_backends[DEFAULT_ACCOUNT_ID]["us-east-1"]._parameters
    for name in MISSING:
        for architecture in ("amd64", "arm64"):
            parameters["/aws/service/" + name.format(architecture)] = parameters[AMAZON_LINUX]
    server.main(sys.argv[1:])


if __name__ == "__main__":
    main()
