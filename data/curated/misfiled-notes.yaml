# JSON files of release notes that hold another release's entries. Their names are not believed.
- releases: ['1.14.1', '1.14.2', '1.14.3', '1.14.4', '1.14.5', '1.14.6', '1.14.7', '1.14.8', '1.14.9', '1.14.10']
  evidence: They list what was merged for 1.15 to 1.18, features included; all 85 entries of 1.14.8 are in 1.17.0.
- releases: ['1.15.8', '1.16.5', '1.17.1']
  evidence: The first two list the same 57 pull requests, and these and all 76 of the third are in 1.18.0.
- releases: ['1.15.9', '1.16.6', '1.17.2']
  evidence: The three list the same 17 pull requests, 16 of which are in 1.18.0.
