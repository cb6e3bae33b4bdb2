apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: control-plane
spec:
  groups:
    - name: etcd
      rules:
        - alert: TooManyObjects
          expr: sum(etcd_object_counts) > 100000
