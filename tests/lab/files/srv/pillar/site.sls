site: lab
owner: ops
ntp:
  server: time.saltlift.invalid
