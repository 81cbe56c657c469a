{% import "parts/macros.j2" as m -%}
{# A comment #}
apiVersion: v1
kind: Sample
metadata:
  name: statements
  labels: {{- m.pairs(labels, "example.com/") | indent(4) }}
{% call(word) m.wrapped("called") %}{{ word }}{% endcall %}
users:
{%- for user in users if user.age > 26 %}
  - position: {{ loop.index }}/{{ loop.length }}{{ " first" if loop.first }}
    stripe: {{ loop.cycle("a", "b") }}
    {% include "parts/owner.j2" %}
    {%- include "absent.j2" ignore missing %}
{%- else %} []
{%- endfor %}
{%- set total = namespace(age=0) %}{% set names = [] %}{% set ages = {} -%}
{% for user in users %}
  {%- set total.age = total.age + user.age %}{% set _ = names.append(user.name) %}
  {%- if ages.update({user.name: user.age}) %}{% endif %}
{%- endfor %}
gathered: [{{ total.age }}, {{ names }}, {{ ages }}, {{ names.pop() }}, {{ names | length }}]
{% set text %}  kept {{ mode }}  {% endset -%}
captured: "{{ text }}"
filtered: {% filter upper %}{{ words | join(" ") }}{% endfilter %}
raw: "{% raw %}{{ .Values.x }}{% endraw %}"
{% with a = 1, b = 2 %}with: {{ a + b }}{% endwith %}
{% if missing %}never: 1{% elif flag %}branch: 2{% endif %}
scalars: [{{ flag }}, {{ nothing }}, {{ day }}, {{ ratio }}, 0x1F, 1_000, 1e3, y, ~, !!str 5, 2001-12-14T21:59:43Z]
ports: {{ ports }}
anchored: &shared {a: 1, b: 2}
merged: {b: 3, <<: *shared}
script: |
  {{ script | indent(2) }}
last: |
  no newline follows
