# Saltlift's checks, as a playbook would make them. It uses raw, Ansible's cheapest module.
- hosts: master:minions
  gather_facts: false
  tasks:
    - name: Name the packages, and the questions whose answers must not change
      set_fact:
        packages: "salt-common={{ version }} salt-minion={{ version }} {{ 'salt-master=' ~ version if inventory_hostname == 'master' else '' }}"
        baseline: >-
          { salt '*' test.ping --out=txt & salt-run fileserver.file_list --out=json & salt minion1 pillar.ls --out=json & wait; } | tr -d , | sort
        lacking_states: >-
          sudo salt-call --retcode-passthrough state.show_lowstate --out=json >/tmp/low &&
          sudo salt-call sys.list_state_functions --out=newline_values_only >/tmp/functions &&
          awk -F'"' '$2 == "state" { module = $4 } $2 == "fun" { print module "." $4 }' /tmp/low | sort -u | { grep -vxFf /tmp/functions || true; }
    - name: Preflight
      raw: test -z "$(sudo dpkg --audit)" && df -k /var/cache /usr && apt-get -s --no-remove install {{ packages }}
    - name: Running jobs and schedules
      raw: salt '*' saltutil.running,pillar.get ,schedule
      when: inventory_hostname == 'master'

- hosts: master:minions
  serial: [1, 100%]
  gather_facts: false
  tasks:
    - name: Take the baseline
      raw: "{{ baseline }}"
      register: earlier
      when: inventory_hostname == 'master'
    - name: Compile the states
      raw: "{{ lacking_states }}"
      register: lacking_before
    - name: Back up, install, and note the agent
      raw: >-
        sudo tar -C / -czf /root/etc-salt.tar.gz etc/salt &&
        sudo DEBIAN_FRONTEND=noninteractive apt-get install -y -q {{ packages }} >/dev/null 2>&1 &&
        systemctl show -P MainPID salt-minion
      register: agent
    - name: Wait
      pause:
        seconds: "{{ stay_up }}"
    - &prove_host
      name: Prove packages, database and service
      raw: >-
        test "$(dpkg-query -W -f '${Version}' salt-common)" = {{ version }} && test -z "$(sudo dpkg --audit)" &&
        test "$(systemctl show -P MainPID salt-minion)" = {{ agent.stdout | trim }}
    - name: Prove the states
      raw: "{{ lacking_states }}"
      register: lacking_after
      failed_when: lacking_after.rc != 0 or lacking_after.stdout != lacking_before.stdout
    - name: Prove the master against the baseline
      raw: "{{ baseline }}"
      register: later
      until: later.stdout == earlier.stdout
      retries: 20
      delay: 1
      when: inventory_hostname == 'master'
    - &prove_answers
      name: Prove the answers
      raw: salt '*' test.version --out=txt
      delegate_to: master
      run_once: true
      register: answers
      until: answers.rc == 0 and answers.stdout.count(version) == groups['all'] | length
      retries: 20
      delay: 1
      when: ansible_play_batch != ['master']

- hosts: master:minions
  gather_facts: false
  tasks:
    - name: Sync custom modules
      raw: salt '*' saltutil.sync_all
      when: inventory_hostname == 'master'
    - *prove_host
    - *prove_answers
