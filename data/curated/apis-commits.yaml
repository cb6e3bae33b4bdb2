# Commits that the first-parent history ties to no pull request: the publishing bot drops the closing merge
# commit around the time that a release branch is cut.

- commit: a85547435a3c7619e9e6e3a5fcada7170aeca4bb
  pr: 66936
  evidence: This commit of kubernetes/api adds sideEffects on webhooks, which the 1.12 notes credit to that pull request.
- commit: f73b6294046bc80005286315ef7becd02e52bc49
  pr: 64283
  evidence: This commit of kubernetes/api adds procMount, which the 1.12 notes credit to that pull request.
- commit: 7914110ec000837aeff9b1e3b9b560393c5cd249
  pr: 66840
  evidence: This commit of kubernetes/api adds the TTL of finished Jobs, which the 1.12 notes credit to that pull request.
- commit: 1f193d3a783d190364150fcec1c1ed54a58b62a5
  pr: 69929
  evidence: This commit of kubernetes/api adds VolumeAttachment in v1, which the 1.13 notes credit to that pull request.
- commit: 0823bace77bb04bd45f69dc1f01f4214a427f427
  pr: 74283
  evidence: This commit of kubernetes/api adds CSIDriver and CSINode as built-in kinds, which the 1.14 notes credit to that pull request.
- commit: fa1ee56dcf1ae49273dbf152624f27a32f1737a1
  pr: 74086
  evidence: This commit of kubernetes/api adds inline CSI volumes, which the 1.14 notes credit to that pull request.
- commit: 8f640d21c2c5ac4ef80948008d9d659c0360c382
  pr: 75459
  evidence: This commit of kubernetes/api adds the GMSA fields, which the 1.15 notes credit to that pull request.
- commit: caa6198c84e34836a5794ea125b054980e94c2d8
  pr: 78135
  evidence: This commit of kubernetes/api adds matchPolicy on webhooks, which the 1.15 notes credit to that pull request.
- commit: de8559c39af16bd2b2872e0e1be2e28b2734f84d
  pr: 74614
  evidence: This commit of kubernetes/api adds non-preempting priorities, which the 1.15 notes credit to that pull request.
- commit: 05def1f49db999eecd2746f8848fcf69bfb38024
  pr: 84390
  evidence: This commit of kubernetes/api adds EndpointSlice in beta, which the 1.17 notes credit to that pull request.
- commit: 360de96f66557f4c5b67c527963982d7fa31271b
  pr: 88246
  evidence: This commit of kubernetes/api adds signerName, which the 1.18 notes credit to that pull request.
- commit: 9ada360ac4ec295b49d8581e8a91e0933d0e7047
  pr: 88509
  evidence: This commit of kubernetes/api adds IngressClass, which the 1.18 notes credit to that pull request.
- commit: e6e5ecbb4db64cf12688c2e9c9e4e2d86230b2c6
  pr: 88775
  evidence: This commit of kubernetes/api adds resource backends of an Ingress, which the 1.18 notes credit to that pull request.
- commit: 4936d71487d86175e2041019dd1ff4803690fa0f
  pr: 84814
  evidence: This commit of kubernetes/api adds CSIDriver in v1, which the 1.18 notes credit to that pull request.
- commit: db3d9bc6799cb50b3c604f0df137a341a63e1760
  pr: 106463
  evidence: This commit of kubernetes/api adds gRPC probes, which the 1.23 notes credit to that pull request.
- commit: 437d97a656a60575a9c8117c7b6d30d1129481dc
  pr: 124012
  evidence: This commit of kubernetes/api adds coordinated leader election, which the 1.31 notes credit to that pull request.
- commit: 0d79d282311d16c43ad4908b749dcf5b7085efbb
  pr: 74804
  evidence: This commit of kubernetes/apiextensions-apiserver adds nullable, which the 1.14 notes credit to that pull request.
- commit: eb3078580efd611e9430d66f33fe36df5f233392
  pr: 87748
  evidence: This commit of kubernetes/kube-proxy adds detectLocalMode, which the 1.18 notes credit to that pull request.
- commit: 95d1771540a752df6089c8bbe298fed4d77f82c7
  pr: 88087
  evidence: This commit of kubernetes/kube-scheduler adds scheduling profiles, which the 1.18 notes credit to that pull request.
