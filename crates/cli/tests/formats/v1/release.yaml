# Written by `synth manifests`, format 1, as dev/namespace_a.yaml. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: a
