//! The HTML report. It has no script and loads nothing, and all text in it is escaped.

use std::fmt::Write;

use indexmap::IndexMap;

use formwork_document::markup::escape;

use crate::{Event, EventKind, Outcome};

const LEGEND: &str = r#"<p class="legend"><i class="running"></i>running <i class="waiting"></i>waiting for a lock, or for its turn
<i class="failed"></i>failed <b class="signal"></b>signalled <b class="signal refused"></b>signal refused</p>"#;

pub(crate) fn page(outcome: &Outcome, title: &str) -> String {
    let end = outcome.events.last().map_or(0.0, |event| event.at).max(0.1);
    let (class, verdict) =
        if outcome.failure.is_some() { ("bad", "failed") } else { ("good", "complete") };
    let mut html = format!(
        r#"<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Rehearsal of {title}</title><style>{}</style>
<h1>Rehearsal of {title}: <span class="{class}">{verdict}</span></h1>
"#,
        include_str!("report.css"),
        title = escape(title),
    );
    html.extend(
        outcome
            .failure
            .iter()
            .map(|reason| format!("<pre class=\"reason\">{}</pre>\n", escape(reason))),
    );
    let ticks: String =
        (0..5).map(|tick| format!("<span>{:.1} s</span>", end * f64::from(tick) / 5.0)).collect();
    let _ = writeln!(
        html,
        r#"{LEGEND}<div class="lane"><label></label><div class="axis">{ticks}</div></div>"#
    );

    let mut lanes: IndexMap<Option<&str>, IndexMap<&str, Vec<&Event>>> =
        IndexMap::from([(None, IndexMap::new())]);
    for event in &outcome.events {
        let host = lanes.entry(event.host.as_deref()).or_default();
        if event.kind != EventKind::Booted {
            host.entry(
                event.resource.as_deref().filter(|_| event.host.is_some()).unwrap_or("stack"),
            )
            .or_default()
            .push(event);
        }
    }
    for (host, scripts) in lanes {
        let _ = write!(html, "<section><h2>{}</h2><div>", escape(host.unwrap_or("CloudFormation")));
        for (name, events) in scripts {
            let _ = write!(
                html,
                r#"<div class="lane"><label title="{0}">{0}</label><div class="track">{1}</div></div>"#,
                escape(name),
                track(&events, end)
            );
        }
        html += "</div></section>\n";
    }
    html += "<h3>Not rehearsed</h3><ul>";
    html.extend(outcome.not_rehearsed.iter().map(|what| format!("<li>{}", escape(what))));
    html += "</ul><h3>Logs</h3>\n";
    html.extend(outcome.logs.iter().map(|(host, log)| {
        format!(
            "<details><summary>{}</summary><pre>{}</pre></details>\n",
            escape(host),
            escape(log)
        )
    }));
    html + "</html>\n"
}

/// A bar from each event to the next, and a mark for each signal and outcome.
fn track(events: &[&Event], end: f64) -> String {
    let percent = |seconds: f64| format!("{:.2}%", seconds / end * 100.0);
    let (mut bars, mut marks) = (String::new(), String::new());
    for (index, event) in events.iter().enumerate() {
        let (left, title) = (percent(event.at), escape(&event.to_string()));
        let until = events[index + 1..].iter().find(|next| next.kind != EventKind::Signalled);
        let width = percent(until.map_or(end, |next| next.at) - event.at);
        let bar = |class: &str, label: &str| {
            format!(
                r#"<i class="{class}" style="left:{left};width:{width}" title="{title}">{}</i>"#,
                escape(label)
            )
        };
        let mark =
            |class: &str| format!(r#"<b class="{class}" style="left:{left}" title="{title}"></b>"#);
        let step =
            event.message.strip_prefix("step ").and_then(|step| step.strip_suffix(" starts"));
        match event.kind {
            EventKind::Waiting => {
                bars += &bar(
                    "waiting",
                    if event.message.ends_with("its turn") { "its turn" } else { "package lock" },
                )
            }
            EventKind::Started | EventKind::Resumed | EventKind::Progress => {
                bars += &bar("running", step.unwrap_or_default())
            }
            EventKind::Failed => marks += &mark("end failed"),
            EventKind::Signalled if event.message.contains("refused") => {
                marks += &mark("signal refused")
            }
            EventKind::Signalled if event.message.starts_with("FAILURE") => {
                marks += &mark("signal failed")
            }
            EventKind::Signalled | EventKind::Complete => marks += &mark("signal"),
            EventKind::Booted | EventKind::Finished => {}
        }
    }
    bars + &marks
}
