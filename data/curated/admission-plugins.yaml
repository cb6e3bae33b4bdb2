# What the lists of plugins do not show, in the form of flags.yaml. Model-written.
- plugins: [DenyEscalatingExec, DenyExecOnPrivileged]
  deprecated: { in: '1.14', pr: 72737 }
  evidence: The note of the deprecation.
- plugins: [PodSecurityPolicy]
  deprecated: { in: '1.21', pr: 97171 }
  evidence: Deprecated with its API. PodSecurity succeeds it, but is no drop-in replacement.
- plugins: [SecurityContextDeny]
  deprecated: { in: '1.27', pr: 115879 }
  evidence: The note of the deprecation.
