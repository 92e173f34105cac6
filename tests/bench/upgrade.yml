# The four proofs, as a playbook would ask for them. It uses raw, Ansible's cheapest module.
- hosts: master:minions
  serial: [1, 100%]
  gather_facts: false
  tasks:
    - name: Install
      raw: >-
        sudo DEBIAN_FRONTEND=noninteractive apt-get install -y -q salt-common={{ version }} salt-minion={{ version }}
        {{ 'salt-master=' ~ version if inventory_hostname == 'master' else '' }}
    - name: Note the agent
      raw: systemctl show -P MainPID salt-minion
      register: before
    - name: Wait
      pause:
        seconds: "{{ stay_up }}"
    - name: Prove packages, database and service
      raw: >-
        test "$(dpkg-query -W -f '${Version}' salt-common)" = {{ version }} && test -z "$(sudo dpkg --audit)" &&
        test "$(systemctl show -P MainPID salt-minion)" = {{ before.stdout | trim }}
    - name: Prove the answers
      raw: salt '*' test.version --out=txt
      delegate_to: master
      run_once: true
      register: answers
      until: answers.rc == 0 and answers.stdout.count(version) >= ansible_play_batch | length
      retries: 20
      delay: 1
