"""Small state trees for the oracle. None says what becomes of it: the hosts do.

A tree is its files. The first is NAME/init.sls, "@" stands for its name, and all that it writes is in OUT/NAME.
"""

OUT = "/srv/oracle"
PILLAR = "word: plain\nunset: false\nblank: ''\nusers: [ada, bo]\nnested: {port: 8080}\ngreeting: 'hello {{ \"{{\" }} 1 + 1 }}'\n"
GONE = "salt['dnsmasq.version']()"
NOP = "@-nop: test.nop\n"


def state(function: str, *arguments: str, name: str = "OUT/file", id_: str = "@") -> str:
    return f"{id_}:\n  {function}:\n" + "".join(f"    - {argument}\n" for argument in (f"name: {name}", *arguments))


def writes(value: str) -> str:
    return state("file.managed", f"contents: {value}")


def in_turn(*steps: tuple[str, ...]) -> str:
    return "".join(state("cmd.run", *arguments, name=f"echo {step} >>OUT/file", id_=f"@-{step}") for step, *arguments in steps)


def template(function: str, text: str, *arguments: str) -> dict[str, str]:
    return {"@/init.sls": state(function, "source: salt://@/t.txt", *arguments), "@/t.txt": text + "\n"}


def custom_state(body: str, head: str = "") -> dict[str, str]:
    return {"@/init.sls": state("@.done"), "_states/@.py": (
        f"{head}\n\ndef done(name):\n    with open(name, 'w') as out:\n        out.write(str(_value()))\n"
        f"    return {{'name': name, 'result': True, 'changes': {{}}, 'comment': ''}}\n\n\ndef _value():\n    {body}\n")}


def custom_function(sls: str, body: str, head: str = "") -> dict[str, str]:
    return {"@/init.sls": sls, "_modules/@.py": f"{head}\n\ndef value():\n    {body}\n"}


IN_TEMPLATE = writes("\"{{ salt['@.value']() }}\"")
IN_SLOT = writes("__slot__:salt:@.value()")
BLOCK = ("marker_start: '# from'", "marker_end: '# to'", "append_if_not_found: True")

TREES: dict[str, str | dict[str, str]] = {
    # Modules.
    "plain_file": writes("text"),
    "plain_names": "@:\n  file.directory:\n    - names: [OUT/a, OUT/b]\n",
    "state_gone": state("alternatives.auto", name="awk"),
    "state_gone_long_form": "@:\n  alternatives:\n    - auto\n    - name: awk\n",
    "state_gone_computed": "@:\n  {{ 'alter' ~ 'natives' }}.auto:\n    - name: awk\n",
    "state_gone_in_macro": {"@/init.sls": "{% from '@/lib.jinja' import auto %}\n{{ auto('awk') }}\n",
                            "@/lib.jinja": "{% macro auto(name) %}\n@:\n  alternatives.auto:\n    - name: {{ name }}\n{% endmacro %}\n"},
    "state_gone_on_other_system": "{% if grains.os_family == 'Gentoo' %}\n@:\n  eselect.set: []\n{% endif %}\n" + NOP,
    "state_gone_but_excluded": {"@/init.sls": "include: [.more]\nexclude:\n  - sls: @.more\n" + NOP, "@/more.sls": state("alternatives.auto", name="awk")},
    "state_needs_module_gone": state("apache_module.disabled", name="status"),
    "function_gone": writes(f'"{{{{ {GONE} }}}}"'),
    "function_gone_as_attribute": writes('"{{ salt.dnsmasq.version() }}"'),
    "function_gone_in_import": {"@/init.sls": "{% from '@/map.jinja' import found %}\n" + NOP, "@/map.jinja": f"\n{{% set found = {GONE} %}}\n"},
    "function_asked_for": "{% if 'dnsmasq.version' in salt %}\n" + writes("has it") + "{% endif %}\n" + NOP,
    "function_asked_for_in_vain": "{% if 'nosuch.thing' in salt %}\n" + writes("has it") + "{% endif %}\n" + NOP,
    "function_in_a_comment": f"{{# {GONE} #}}\n" + NOP,
    "module_run_gone": "@:\n  module.run:\n    - dnsmasq.version: []\n",
    "module_run_gone_by_name": state("module.run", name="dnsmasq.version"),
    "module_run_kept": "@:\n  module.run:\n    - test.echo: [word]\n",
    "condition_gone": state("file.managed", "contents: text", "onlyif: [{fun: dnsmasq.version}]"),
    "condition_on_pillar": state("file.managed", "contents: text", "onlyif: [{fun: pillar.get, key: word}]"),
    "serializer_gone": state("file.serialize", "dataset: {a: b}", "serializer: keyvalue"),
    "serializer_kept": state("file.serialize", "dataset: {a: b}", "formatter: JSON"),
    "serializer_gone_in_call": writes("{{ salt['slsutil.serialize']('python', [1]) | json }}"),
    "grain_gone": writes("zfs {{ grains['zfs_support'] }}"),
    "grain_gone_with_default": writes("zfs {{ grains.get('zfs_support', 'unknown') }}"),
    "filter_differs": writes("{{ 'one' if 'v1' | regex_match('v[0-9]') else 'other' }}"),
    "command_calls_gone": state("cmd.run", name="salt-call -l quiet --retcode-passthrough dnsmasq.version"),
    "outputter_gone": state("cmd.run", "unless: test \"$(salt-call --out=newline_values_only grains.get os)\" = Debian", name="echo ran >OUT/file; false"),
    "outputter_kept": state("cmd.run", name="salt-call grains.get os --out txt >OUT/file; echo 'or run salt-call dnsmasq.version'"),
    "argument_gone_twice": "".join(state("file.append", f"text: {word}", "encoding: utf-8", id_="@-" + word) for word in "ab"),
    "layers": {"@/init.sls": f"{{% set a = {GONE} %}}\n{{% set b = salt['freezer.list']() %}}\ninclude: [.inner]\n" + state("apt.held", name="dpkg"),
               "@/inner.sls": state("alternatives.auto", name="awk", id_="@-inner")},
    # Arguments.
    "argument_gone": state("file.append", "text: line", "encoding: utf-8"),
    "argument_gone_for_one_name": "@:\n  file.prepend:\n    - text: line\n    - names:\n      - OUT/file:\n        - encoding: utf-8\n",
    "argument_kept": state("file.append", "text: line", "makedirs: True"),
    "argument_never_there": state("file.append", "text: line", "colour: red"),
    "argument_gone_in_call": writes("\"{{ salt['pillar.item']('word', colour='red') | length }}\""),
    # Requisites.
    "requisites_in_order": state("test.nop", "require: [{test: @-nop}]") + NOP,
    "requisite_on_file": {"@/init.sls": "include: [.first]\n" + state("test.nop", "require: [{sls: @.first}]"), "@/first.sls": NOP},
    "requisite_on_includer": {"@/init.sls": "include: [.part]\n" + NOP, "@/part.sls": state("test.nop", "require:\n      - sls: @")},
    "requisite_on_includer_again": {"@/init.sls": "include: [.part]\n" + NOP, "@/part.sls": state("test.nop", "watch:\n      - sls: @")},
    "order_pulled_ahead": in_turn(("a", "require: [{cmd: @-c}]"), ("b",), ("c",)),
    "order_pulled_ahead_twice": in_turn(("a", "require: [{cmd: @-c}]"), ("b",), ("c", "require: [{cmd: @-d}]"), ("d",)),
    "order_in_loop": "{% for n in ['x'] %}\n" + in_turn(("a{{ n }}", "require: [{cmd: @-cx}]"), ("b{{ n }}",), ("c{{ n }}", "require: [{cmd: @-dx}]"), ("d{{ n }}",))
                     + "{% endfor %}\n",
    "order_with_prereq": in_turn(("a", "prereq: [{cmd: @-c}]"), ("b",), ("c",)),
    "order_pulled_ahead_by_prereq": in_turn(("a", "require: [{cmd: @-c}]"), ("b",), ("c", "require: [{cmd: @-e}]"), ("d", "prereq: [{cmd: @-e}]"), ("e",)),
    "extended": {"@/init.sls": "include: [.first]\nextend:\n  @:\n    file.managed:\n      - contents: other\n", "@/first.sls": writes("text")},
    # Templates.
    "managed": template("file.managed", "{{ name }} {{ who }} {{ pillar.word }}", "template: jinja", "context: {who: ada}"),
    "managed_gone": template("file.managed", f"{{{{ {GONE} }}}}", "template: jinja"),
    "managed_not_a_template": template("file.managed", f"{{{{ {GONE} }}}}"),
    "managed_own_argument": template("file.managed", "{{ who }}", "template: jinja", "who: ada"),
    "managed_own_argument_gone": template("file.managed", f"{{{{ who }}}}\n{{{{ {GONE} }}}}", "template: jinja", "who: ada"),
    "managed_second_source": {"@/init.sls": state("file.managed", "template: jinja", "source: [salt://@/none, salt://@/t.txt]"), "@/t.txt": f"{{{{ {GONE} }}}}"},
    "managed_source_for_one_name": {"@/init.sls": "@:\n  file.managed:\n    - template: jinja\n    - names:\n      - OUT/file:\n        - source: salt://@/t.txt\n",
                                    "@/t.txt": f"{{{{ {GONE} }}}}"},
    "managed_accumulated": {"@/init.sls": state("file.managed", "template: jinja", "source: salt://@/t.txt") + state(
        "file.accumulated", "filename: OUT/file", "text: piece", "require_in: [{file: @}]", name="pieces", id_="@-piece"), "@/t.txt": "{{ accumulator.pieces }}"},
    "managed_in_python": template("file.managed", "import cgi\n\n\ndef run():\n    return 'text'", "template: py"),
    "contents_gone": state("file.managed", "template: jinja", f'contents: "{{% raw %}}{{{{ {GONE} }}}}{{% endraw %}}"'),
    "contents_from_pillar": state("file.managed", "template: jinja", "contents_pillar: greeting"),
    "appended": template("file.append", "{{ who }}", "defaults: {who: ada}"),
    "appended_gone": template("file.append", f"{{{{ {GONE} }}}}"),
    "prepended_gone": template("file.prepend", f"{{{{ {GONE} }}}}"),
    "block_gone": template("file.blockreplace", f"{{{{ {GONE} }}}}", *BLOCK),
    "folder_gone": {"@/init.sls": state("file.recurse", "source: salt://@/folder", "template: jinja", name="OUT/folder"), "@/folder/a": "a", "@/folder/z": f"{{{{ {GONE} }}}}"},
    "folder_leaves_out": {"@/init.sls": state("file.recurse", "source: salt://@/folder", "template: jinja", "exclude_pat: z", name="OUT/folder"),
                          "@/folder/a": "a", "@/folder/z": f"{{{{ {GONE} }}}}"},
    "script": template("cmd.script", "#!/bin/sh\necho {{ who }} {{ what }} >OUT/file", "template: jinja", "context: {who: ada}", "what: cake"),
    "script_gone": template("cmd.script", f"#!/bin/sh\n# {{{{ {GONE} }}}}", "template: jinja"),
    "command_gone": state("cmd.run", "template: jinja", name=f'"echo {{% raw %}}{{{{ {GONE} | length }}}}{{% endraw %}}"'),
    # Masked pillar.
    "pillar_in_template": writes("\"{{ salt['pillar.get']('word') }} {{ pillar.users }}\""),
    "pillar_in_slot": writes("__slot__:salt:pillar.get(word)"),
    "pillar_in_nested_slot": state("file.serialize", "dataset: {port: '__slot__:salt:pillar.get(nested:port)'}", "serializer: json"),
    "pillar_blank_in_slot": state("file.serialize", "dataset: {word: '__slot__:salt:pillar.get(blank)'}", "serializer: json"),
    "config_in_slot": writes("__slot__:salt:config.get(word)"),
    "function_gone_in_slot": state("file.managed", "contents: text", "mode: '__slot__:salt:dnsmasq.version().version'"),
    "pillar_in_custom_state": custom_state("return __salt__['pillar.get']('word')"),
    "pillar_read_by_custom_state": custom_state("return __pillar__['word']"),
    "pillar_tested_by_custom_state": custom_state("return 1 if __salt__['pillar.get']('word') else 0"),
    "pillar_in_custom_slot": custom_function(IN_SLOT, "return __salt__['pillar.get']('word')"),
    "pillar_in_custom_call": custom_function(IN_TEMPLATE, "return __salt__['pillar.get']('word')"),
    "pillar_list_as_text": custom_state("return 'USERS = {}'.format(__pillar__['users'])"),
    "pillar_dictionary_as_text": custom_state("nested = __salt__['config.get']('nested')\n    return f'{nested}'"),
    "pillar_value_as_text": custom_state("nested = __pillar__.get('nested', {})\n    return '%s %s' % (nested['port'], ','.join(__pillar__['users']))"),
    "pillar_list_in_log": custom_state("logging.debug('to do: {}'.format(__pillar__['users']))\n    return 1", "import logging"),
    "pillar_as_text_in_call": custom_function(IN_TEMPLATE, "return str(__pillar__['users'])"),
    "pillar_type_checked": state("test.check_pillar", "integer: [nested:port]"),
    "pillar_other_types_checked": state("test.check_pillar", "boolean: [unset]", "listing: [users]", "present: [word]"),
    "pillar_by_command": state("cmd.run", name="salt-call --out txt pillar.get word >OUT/file"),
    "pillar_by_command_in_variable": state("cmd.run", name="'SALT=/usr/bin/salt-call; $SALT pillar.get word >OUT/file'"),
    "pillar_list_by_command": state("cmd.run", name="salt-call --out json config.get users >OUT/file"),
    "pillar_by_names": custom_state("return '%(port)s' % __pillar__['nested']"),
    "pillar_in_objects": "#!pyobjects\nFile.managed('OUT/file', contents=pillar('word'))\n",
    # Custom modules, and the change of Python.
    "custom_state": custom_state("return json.dumps([1])", "import json"),
    "custom_state_calls_gone": custom_state("return __salt__['dnsmasq.version']()"),
    "custom_state_asks_first": custom_state("return 'text' if 'dnsmasq.version' not in __salt__ else __salt__['dnsmasq.version']() and 'text'"),
    "python_import_gone": custom_function(IN_TEMPLATE, "return 1", "import telnetlib"),
    "python_import_gone_in_state": custom_state("return 1", "import imp"),
    "python_late_import_gone": custom_state("import pipes\n    return pipes.quote('a b')"),
    "python_import_with_fallback": custom_state("return quote('a b')", "try:\n    from pipes import quote\nexcept ImportError:\n    from shlex import quote"),
    "python_name_gone": custom_state("return configparser.SafeConfigParser().sections()", "import configparser"),
    "python_method_gone": custom_state("parser = configparser.ConfigParser()\n    return parser.readfp([])", "import configparser"),
    "python_optional_import_gone": custom_state("return mime.parse_header('a')[0] if mime else 'a'", "try:\n    import cgi as mime\nexcept ImportError:\n    mime = None"),
    "python_import_shadowed": custom_state("return crypt.crypt('a', 'bc') if crypt else 'none'", "try:\n    import crypt\nexcept ImportError:\n    crypt = None"),
    "python_stricter": custom_function(IN_TEMPLATE, "return random.randrange(1.0)", "import random"),
    "python_in_processes": custom_function(IN_TEMPLATE, "child = multiprocessing.Process(target=lambda: 0)\n    child.start()\n    child.join()\n    return child.exitcode",
                                           "import multiprocessing"),
    "python_state_file": "#!py\nimport asyncore\n\n\ndef run():\n    return {'@': {'test.nop': []}}\n",
    "python_state_file_kept": "#!py\ndef run():\n    return {'@': {'file.managed': [{'name': 'OUT/file'}, {'contents': __salt__['pillar.get']('word')}]}}\n",
    "python_version": writes("\"{{ grains.pythonversion[0] }} {{ grains.pythonversion | length }}\""),
    "salt_internal_gone": custom_function(IN_TEMPLATE, "return 1", "import salt.transport.ipc"),
    # The sandbox.
    "service_running": "{% if salt['service.status']('ssh') %}\n" + state("alternatives.auto", name="awk") + "{% endif %}\n",
    "service_by_shell": "{% if salt['cmd.retcode']('systemctl is-active -q ssh >/dev/null 2>&1', python_shell=True) == 0 %}\n"
                        + state("alternatives.auto", name="awk") + "{% endif %}\n",
    "service_enabled": writes("\"{{ salt['service.enabled']('ssh') }}\""),
    "time_zone": writes("\"{{ salt['timezone.get_zone']() }}\""),
    "as_another_user": writes("\"{{ salt['cmd.run']('id -un', runas='nobody') }}\""),
    "lock_by_shell": "{% if salt['cmd.run']('flock /var/lib/misc/@.lock echo got') == 'got' %}\n" + state("alternatives.auto", name="awk") + "{% endif %}\n",
    "lock_in_python": custom_function(IN_TEMPLATE, "with open('/run/@.lock', 'w'):\n        return 1"),
    "file_in_tmp": "{% if salt['file.file_exists']('/tmp/oracle-marker') %}\n" + state("alternatives.auto", name="awk") + "{% endif %}\n",
    "quiet_write": "{% if salt['cmd.retcode']('touch /srv/@ 2>/dev/null', python_shell=True) == 0 %}\n" + state("alternatives.auto", name="awk") + "{% endif %}\n",
    "quiet_daemon": "{% if salt['cmd.retcode']('busctl --system status') == 0 %}\n" + state("alternatives.auto", name="awk") + "{% endif %}\n",
    # Broken already.
    "broken_jinja": "{{ no_such_name }}: test.nop\n",
    "broken_yaml": "@:\n  test.nop:\n - [\n",
    "broken_shape": "@:\n  test.nop: word\n",
    "broken_template": template("file.managed", "{{ no_such_name }}", "template: jinja"),
    "never_there": state("nosuch.thing"),
}


def files_of(trees: dict[str, str | dict[str, str]]) -> dict[str, str]:
    return {path.replace("@", name): text.replace("@", name).replace("OUT", f"{OUT}/{name}")
            for name, tree in trees.items() for path, text in (tree if isinstance(tree, dict) else {"@/init.sls": tree}).items()}
