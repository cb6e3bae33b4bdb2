# The version that these files are checked against, in the editor and in CI.
target: "1.28"
