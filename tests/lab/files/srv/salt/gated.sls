wait-at-the-gate:
  cmd.run:
    - name: /usr/local/sbin/lab-gate state
