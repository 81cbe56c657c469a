{% extends "parts/base.j2" %}
{% set child = true %}
{% block body %}{{ super() }}
child: 2{% endblock %}
