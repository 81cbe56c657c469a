//! A template's values as typed Rust. Where a type cannot say it, `json!` does.

use std::collections::HashSet;

use formwork::template::Call;
use formwork_aws::schema::{self, Schema};
use serde_json::Value;

use super::code::{around, call, chain, literal, string, variable};
use super::{Importer, Kind};
use formwork_model::canonical::pieces;

impl Importer<'_> {
    /// Code that a setter of this shape, as the schema table spells it, accepts.
    pub(super) fn shaped(&self, value: &Value, shape: &str, schema: &Schema) -> String {
        let typed = match (shape.split_at(1), value) {
            _ if Call::of(value).is_some() => None,
            (("#", name), Value::Object(_)) => self.object(value, name, schema),
            (("[", item), Value::Array(items)) if item.starts_with('#') && !items.is_empty() => {
                let items = items
                    .iter()
                    .map(|each| self.object(each, &item[1..], schema))
                    .collect::<Option<Vec<_>>>();
                items.map(|items| around("[", &items, "]"))
            }
            // CloudFormation reads these the same either way.
            (_, Value::String(text)) => text
                .parse::<Value>()
                .ok()
                .filter(|parsed| {
                    parsed.to_string().as_str() == text
                        && ((shape == "integer" && parsed.is_i64())
                            || (shape == "boolean" && parsed.is_boolean()))
                })
                .map(|parsed| literal(&parsed)),
            _ => None,
        };
        let kinds: &[Kind] = match shape {
            "string" => Kind::SCALARS,
            "integer" | "number" => &[Kind::Integer],
            "boolean" => &[Kind::Boolean],
            "[string" => &[Kind::List],
            "json" => &[Kind::Text, Kind::Integer, Kind::Boolean, Kind::List],
            _ => &[],
        };
        typed.unwrap_or_else(|| self.fitting(value, kinds))
    }

    fn object(&self, value: &Value, name: &str, schema: &Schema) -> Option<String> {
        let (entries, object) =
            (value.as_object().filter(|_| Call::of(value).is_none())?, schema.object(name)?);
        if object.rust_name.is_empty() {
            let is_tag = entries.len() == 2 && object.fields.len() == 2;
            let [key, value] = ["Key", "Value"].map(|key| entries.get(key).filter(|_| is_tag));
            return Some(call("Tag::new", &[self.text(key?), self.text(value?)]));
        }
        let setters = entries
            .keys()
            .map(|key| object.field(key).filter(|field| field.setter != Some("")))
            .collect::<Option<Vec<_>>>()?;
        let calls = setters.iter().map(|field| {
            call(
                &super::code::setter(field),
                &[self.shaped(&entries[field.name], field.shape, schema)],
            )
        });
        Some(chain(
            &format!("{}::{}::new()", schema.rust_module, object.rust_name),
            &Vec::from_iter(calls),
        ))
    }

    pub(super) fn fitting(&self, value: &Value, kinds: &[Kind]) -> String {
        match self.expression(value) {
            Some((code, kind)) if kind == Kind::Json || kinds.contains(&kind) => code,
            Some((code, _)) if !value.is_array() => call("json!", &[code]),
            _ => call("json!", &[self.json(value)]),
        }
    }

    pub(super) fn text(&self, value: &Value) -> String {
        self.fitting(value, Kind::SCALARS)
    }

    /// Any expression at all.
    pub(super) fn any(&self, value: &Value) -> String {
        self.fitting(value, &[Kind::Text, Kind::Integer, Kind::Boolean, Kind::List])
    }

    /// What goes inside `json!`.
    fn json(&self, value: &Value) -> String {
        match value {
            Value::Array(items) => {
                around("[", &Vec::from_iter(items.iter().map(|item| self.json(item))), "]")
            }
            Value::Object(entries) => {
                self.expression(value).map(|(code, _)| code).unwrap_or_else(|| {
                    around(
                        "{",
                        &Vec::from_iter(
                            entries.iter().map(|(key, inner)| {
                                format!("{}: {}", string(key), self.json(inner))
                            }),
                        ),
                        "}",
                    )
                })
            }
            _ => literal(value),
        }
    }

    /// Code for a value and its type, unless it is plain JSON.
    pub(super) fn expression(&self, value: &Value) -> Option<(String, Kind)> {
        match value {
            Value::String(_) => Some((literal(value), Kind::Text)),
            Value::Bool(_) => Some((literal(value), Kind::Boolean)),
            Value::Number(number) if number.is_i64() => Some((literal(value), Kind::Integer)),
            Value::Array(items) if !items.is_empty() => {
                let is_text = |item| {
                    self.expression(item)
                        .filter(|(_, kind)| *kind == Kind::Text)
                        .map(|(code, _)| code)
                };
                let codes = items
                    .iter()
                    .take_while(|item| !item.is_array())
                    .map(is_text)
                    .collect::<Option<Vec<_>>>()?;
                let open = if items.len() == 1 || items.iter().all(Value::is_string) {
                    "["
                } else {
                    "list!["
                };
                (codes.len() == items.len()).then(|| (around(open, &codes, "]"), Kind::List))
            }
            _ => match pieces(value) {
                Some(pieces) => Some((self.concatenation(&pieces), Kind::Text)),
                None => Call::of(value).and_then(|call| self.function(call.name, call.argument)),
            },
        }
    }

    fn function(&self, name: &str, argument: &Value) -> Option<(String, Kind)> {
        let fns = |name: &str, arguments: &[String], kind| {
            Some((call(&format!("fns::{name}"), arguments), kind))
        };
        let list = |value| self.fitting(value, &[Kind::List]);
        let number = |value| self.shaped(value, "integer", &Schema::default());
        match (name, argument, argument.as_array().map(Vec::as_slice).unwrap_or_default()) {
            ("Ref", Value::String(id), _) => {
                match formwork::internal::PSEUDO_PARAMETERS.iter().find(|(own, ..)| own == id) {
                    Some((_, function, rust_type)) => Some((
                        format!("pseudo::{function}()"),
                        match *rust_type {
                            "String" => Kind::Text,
                            "Json" => Kind::Json,
                            _ => Kind::List,
                        },
                    )),
                    None => self
                        .variable("Resources", id)
                        .or_else(|| fns("reference", &[string(id)], Kind::Text)),
                }
            }
            ("Fn::GetAtt", Value::String(both), _) => {
                both.split_once('.').map(|(id, attribute)| self.attribute(id, attribute))
            }
            ("Fn::GetAtt", _, [Value::String(id), Value::String(attribute)]) => {
                Some(self.attribute(id, attribute))
            }
            ("Fn::Base64", ..) => fns("base64", &[self.text(argument)], Kind::Text),
            ("Fn::ImportValue", ..) => fns("import_value", &[self.text(argument)], Kind::Text),
            ("Fn::GetAZs", Value::String(region), _) if region.is_empty() => {
                fns("get_azs", &[], Kind::List)
            }
            ("Fn::GetAZs", ..) => fns("get_azs_in", &[self.text(argument)], Kind::List),
            ("Fn::Join", _, [Value::String(separator), items]) => {
                fns("join", &[string(separator), list(items)], Kind::Text)
            }
            ("Fn::Split", _, [Value::String(separator), text]) => {
                fns("split", &[string(separator), self.text(text)], Kind::List)
            }
            ("Fn::Cidr", _, [block, count, bits]) => {
                fns("cidr", &[self.text(block), number(count), number(bits)], Kind::List)
            }
            ("Fn::Select", _, [index, items]) if !items.is_array() => {
                let (items, _) = self.expression(items).filter(|(_, kind)| *kind == Kind::List)?;
                fns("select", &[number(index), items], Kind::Text)
            }
            ("Fn::FindInMap", _, [Value::String(table), row, column]) => {
                let (table, kind) = self.variable("Mappings", table)?;
                Some((call(&format!("{table}.find"), &[self.text(row), self.text(column)]), kind))
            }
            ("Fn::If", _, [Value::String(condition), then, otherwise]) => {
                let (condition, _) = self.variable("Conditions", condition)?;
                let (then, kind) = self
                    .expression(then)
                    .unwrap_or_else(|| (call("json!", &[self.json(then)]), Kind::Json));
                match otherwise["Ref"] == "AWS::NoValue" {
                    true => fns("only_if", &[condition, then], kind),
                    false => {
                        fns("if_else", &[condition, then, self.fitting(otherwise, &[kind])], kind)
                    }
                }
            }
            _ => None,
        }
    }

    /// The body of a condition.
    pub(super) fn predicate(&self, test: &Value) -> Option<String> {
        let (name, argument) = test.as_object().filter(|call| call.len() == 1)?.iter().next()?;
        match (name.as_str(), argument.as_array().map(Vec::as_slice).unwrap_or_default()) {
            ("Condition", _) => Some(self.variable("Conditions", argument.as_str()?)?.0),
            ("Fn::Equals", [left, right]) => {
                Some(call("fns::equals", &[self.text(left), self.text(right)]))
            }
            ("Fn::Not", [inner]) => Some(call("fns::not", &[self.predicate(inner)?])),
            ("Fn::And" | "Fn::Or", tests) if (2..=10).contains(&tests.len()) => {
                let tests =
                    tests.iter().map(|test| self.predicate(test)).collect::<Option<Vec<_>>>()?;
                Some(call(
                    &format!("fns::{}", name[4..].to_lowercase()),
                    &[around("list![", &tests, "]")],
                ))
            }
            _ => None,
        }
    }

    fn attribute(&self, id: &str, attribute: &str) -> (String, Kind) {
        let handle = self.template.resource(id).and_then(|_| self.variable("Resources", id));
        let schema = self
            .template
            .resource(id)
            .filter(|_| self.typed.contains(id))
            .and_then(|own| schema::find(own.type_name()));
        let getter = schema.and_then(|schema| {
            schema.getters.iter().find_map(|pair| pair.strip_prefix(attribute)?.strip_prefix('='))
        });
        let code = match (handle, getter) {
            (Some((handle, _)), Some(getter)) => format!("{handle}.{getter}()"),
            (Some((handle, _)), None) => format!("{handle}.attribute({})", string(attribute)),
            (None, _) => call("fns::get_att", &[string(id), string(attribute)]),
        };
        (code, Kind::Text)
    }

    /// One `sub!`, with named arguments where the text allows them.
    fn concatenation(&self, pieces: &[Value]) -> String {
        if let [] | [Value::String(_)] = pieces {
            return string(pieces.first().and_then(Value::as_str).unwrap_or_default());
        }
        // Text, and then an argument's wished-for name and its code.
        let mut parts: Vec<(String, String, String)> = Vec::new();
        let mut text = String::new();
        for piece in pieces {
            let Some(mut rest) = piece.as_str() else {
                let name = piece["Ref"]
                    .as_str()
                    .map(|name| name.trim_start_matches("AWS::"))
                    .or(piece["Fn::GetAtt"][1].as_str());
                parts.push((
                    std::mem::take(&mut text),
                    variable(name.unwrap_or("value")),
                    self.text(piece),
                ));
                continue;
            };
            while let Some(braces) = formwork::internal::first_placeholder(rest) {
                parts.push((
                    rest[..braces.start].to_owned(),
                    "braces".to_owned(),
                    string(&rest[braces.clone()]),
                ));
                rest = &rest[braces.end..];
            }
            text = rest.to_owned();
        }
        let can_name = parts.iter().all(|(before, ..)| !before.ends_with(['$', '%', '{']));
        let (mut format, mut arguments, mut taken) = (String::new(), Vec::new(), HashSet::new());
        for (before, wish, code) in parts {
            let candidates =
                [wish.clone()].into_iter().chain((2..).map(|number| format!("{wish}_{number}")));
            let name = candidates
                .into_iter()
                .find(|name| {
                    arguments.contains(&format!("{name} = {code}")) || !taken.contains(name)
                })
                .unwrap_or_default();
            format += &format!("{before}{{{}}}", if can_name { &name } else { "" });
            if !can_name {
                arguments.push(code);
            } else if taken.insert(name.clone()) {
                arguments.push(format!("{name} = {code}"));
            }
        }
        arguments.insert(0, string(&(format + &text)));
        call("sub!", &arguments)
    }
}
