//! Who waits for whom.

use formwork_document::Source;
use formwork_graph::Graph;
use proptest::prelude::*;
use serde_json::{Value, json};

fn parsed(text: &str) -> Source {
    Source::parse("test", text.to_owned()).unwrap()
}

#[test]
fn the_fleet_has_groups_and_signals_and_the_readme_shows_it() {
    let assembly = testkit::example("fleet");
    let stack = &assembly.stacks()[0];
    let graph = Graph::new(stack.template(), stack.constructs());
    assert!(
        graph.to_mermaid().contains("-. signal .->") && graph.to_mermaid().contains("subgraph")
    );
    assert!(graph.to_dot().contains("style=dashed"));
    let path = testkit::root().join("docs/fleet.svg");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        formwork::internal::write_file(&path, graph.to_svg().as_bytes()).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == graph.to_svg(),
        "docs/fleet.svg is stale; run this with UPDATE_DOCS=1"
    );
}

#[test]
fn names_stay_text() {
    let source = parsed(r#"{"Resources": {"<script>\"]&": {"Type": "<b>"}}}"#);
    let graph = Graph::new(source.template(), &[]);
    assert!(
        graph.to_svg().contains("&lt;script&gt;&quot;]&amp;") && !graph.to_svg().contains("<b>")
    );
    assert!(graph.to_mermaid().contains("#60;script#62;#34;#93;#38;"));
    assert!(graph.to_dot().contains(r#"<script>\"]&"#));
}

#[test]
fn every_public_template_is_drawn_whole() {
    let Some(folder) = testkit::shared("templates/expected") else { return };
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let source = Source::read(&path).unwrap();
        let svg = Graph::new(source.template(), &[]).to_svg();
        assert_eq!(svg.matches("class=\"kind\"").count(), source.template().resources().count());
        assert!(!svg.contains("NaN"), "{path:?}");
    }
}

/// Which of 8 vertices can be reached from which.
fn reach(edges: impl Iterator<Item = (usize, usize)>) -> [[bool; 8]; 8] {
    let mut reach = [[false; 8]; 8];
    edges.for_each(|(from, to)| reach[from][to] = true);
    for (via, from, to) in (0..512).map(|n| (n / 64, n / 8 % 8, n % 8)) {
        reach[from][to] |= reach[from][via] && reach[via][to];
    }
    reach
}

/// Eight resources, where the second of each pair depends on the first.
fn with_dependencies(edges: &[(usize, usize)]) -> Source {
    let resource = |index: usize| {
        let incoming = edges.iter().filter(|(_, to)| *to == index);
        let needs = Vec::from_iter(incoming.map(|(from, _)| format!("R{from}")));
        (format!("R{index}"), json!({"Type": "Custom::Thing", "DependsOn": needs}))
    };
    parsed(&json!({"Resources": Value::from_iter((0..8).map(resource))}).to_string())
}

fn arrow(mermaid_line: &str) -> Option<(usize, usize)> {
    let (from, to) = mermaid_line.strip_prefix("  n")?.split_once(" --> n")?;
    Some((from.parse().unwrap(), to.parse().unwrap()))
}

proptest! {
    #![proptest_config(testkit::seeded(200))]

    #[test]
    fn leaving_out_implied_arrows_keeps_the_order(
        edges in proptest::collection::vec((0..8_usize, 0..8_usize), 0..14),
    ) {
        let graph = Graph::new(with_dependencies(&edges).template(), &[]);
        let drawn = reach(graph.to_mermaid().lines().filter_map(arrow));
        prop_assert_eq!(drawn, reach(edges.iter().copied()));
        prop_assert!(!graph.to_svg().contains("NaN"));
    }
}
