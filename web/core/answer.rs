//! What the page draws of some findings.

use serde_json::{Value, json};
use simulate::Row;
use simulate::experiment::Findings;

/// The findings, and each scenario's rows of some metrics. A row's `text` is its exact figure.
pub fn of_findings(findings: &Findings, metrics: &[String]) -> Value {
    let with_text = |row: &Row| {
        let mut value = json!(row);
        value["text"] = row.to_string().into();
        value
    };
    let scenario = |name: &str| {
        let results = findings.scenario(name).expect("it is one of the names");
        let rows = results.rows().iter().filter(|row| metrics.iter().any(|it| it == row.metric));
        json!({ "name": name, "rows": rows.map(with_text).collect::<Vec<_>>() })
    };
    json!({
        "findings": findings.list(),
        "games": findings.run().games(),
        "scenarios": findings.names().map(scenario).collect::<Vec<_>>(),
        "details": findings.details(),
    })
}
