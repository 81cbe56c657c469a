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
fn no_format_holds_a_character_that_xml_forbids() {
    let resource =
        json!({"Type": "T\u{fffe}", "Metadata": {"aws:cdk:path": "S/G\u{ffff}/\u{1}&#1;"}});
    let resources = json!({"A": resource, "B": resource, "C\u{ffff}": {"Type": "T"}});
    let graph = Graph::new(parsed(&json!({"Resources": resources}).to_string()).template(), &[]);
    for text in [graph.to_svg(), graph.to_dot(), graph.to_mermaid()] {
        assert!(text.contains("G ") && text.contains("C "), "{text}");
        for forbidden in ["\u{1}", "\u{fffe}", "\u{ffff}", "&#1;", "#65534;", "#65535;"] {
            assert!(!text.contains(forbidden), "{forbidden:?} is in {text}");
        }
    }
}

/// The numbers in each line of the picture that starts so, below the legend.
fn numbers(svg: &str, start: &str) -> Vec<Vec<i64>> {
    let body = svg.split_once("<g ").unwrap().1;
    let of_line = |line: &str| {
        line.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
    };
    body.lines().filter(|line| line.starts_with(start)).map(of_line).collect()
}

/// Whether two rectangles share an area. Each is its left, top, width and height.
fn overlap(a: &[i64], b: &[i64]) -> bool {
    (0..2).all(|axis| a[axis] < b[axis] + b[axis + 2] && b[axis] < a[axis] + a[axis + 2])
}

/// Asserts that no box touches another or hides an arrow, and that arrows join boxes.
fn assert_is_legible(svg: &str) {
    let boxes = numbers(svg, "<rect class=\"\"");
    for (at, own) in boxes.iter().enumerate() {
        assert!(!boxes[..at].iter().any(|other| overlap(own, other)), "{own:?}");
    }
    // Coordinates are rounded, so an arrow may be a pixel off its box.
    let inner = Vec::from_iter(boxes.iter().map(|own| [own[0] + 2, own[1], own[2] - 4, own[3]]));
    let is_at_a_box =
        |point: &[i64]| boxes.iter().any(|own| overlap(own, &[point[0] - 2, point[1], 4, 1]));
    for line in numbers(svg, "<path class=\"line\"") {
        assert!(is_at_a_box(&line) && is_at_a_box(&line[line.len() - 2..]), "{line:?}");
        for ends in line.windows(4).step_by(2) {
            let (width, height) = ((ends[0] - ends[2]).abs(), (ends[1] - ends[3]).abs());
            let bounds = [ends[0].min(ends[2]), ends[1].min(ends[3]), width, height];
            assert!(!inner.iter().any(|own| overlap(own, &bounds)), "{line:?}");
        }
    }
}

#[test]
fn a_long_chain_of_methods_is_drawn_with_short_paths() {
    let Some(path) = testkit::shared("cases/large/api-chain.json") else { return };
    let graph = Graph::new(Source::read(path).unwrap().template(), &[]);
    let svg = graph.to_svg();
    let lines = numbers(&svg, "<path class=\"line\"");
    assert_eq!(svg.matches("class=\"kind\"").count(), 499);
    assert_eq!(lines.len(), graph.to_mermaid().matches("-->").count());
    assert!(lines.iter().all(|line| line.len() <= 6));
    assert_is_legible(&svg);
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

/// Enough resources for the layout of large graphs.
const MANY: usize = 310;

proptest! {
    #![proptest_config(testkit::seeded(12))]

    #[test]
    fn a_large_graph_is_legible_and_each_frame_holds_just_its_group(
        edges in proptest::collection::vec((0..MANY, 0..MANY), 0..400),
        groups in proptest::collection::vec(0..120_usize, MANY),
    ) {
        let resource = |index: usize| {
            let incoming = edges.iter().filter(|(from, to)| *to == index && from != to);
            let needs = Vec::from_iter(incoming.map(|(from, _)| format!("R{from}")));
            let metadata = json!({"aws:cdk:path": format!("Stack/G{}/R{index}", groups[index])});
            (format!("R{index}"), json!({"Type": "T", "DependsOn": needs, "Metadata": metadata}))
        };
        let template = json!({"Resources": Value::from_iter((0..MANY).map(resource))});
        let svg = Graph::new(parsed(&template.to_string()).template(), &[]).to_svg();
        assert_is_legible(&svg);

        let boxes = numbers(&svg, "<rect class=\"\"");
        let frames = numbers(&svg, "<rect class=\"group\"");
        prop_assert!(boxes.len() == MANY && !frames.is_empty());
        for (frame, title) in frames.iter().zip(numbers(&svg, "<text x=")) {
            for (own, &group) in boxes.iter().zip(&groups) {
                prop_assert_eq!(overlap(frame, own), group as i64 == title[2]);
            }
        }
    }
}
