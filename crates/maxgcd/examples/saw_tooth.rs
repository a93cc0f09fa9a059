//! Draws the editorial's picture: the cost of each g, the budget, and the jumps down to the answer.
//!
//! ```text
//! cargo run -p maxgcd --example saw_tooth > docs/saw-tooth.svg
//! ```

const VALUES: [u32; 3] = [1050, 2831, 758];
const BUDGET: u64 = 131;

/// The ends of the two axes.
const LAST_G: u64 = 1650;
const TOP_COST: u64 = 2500;

const GREY: &str = "#57606a";
const BLUE: &str = "#0969da";
const GREEN: &str = "#1a7f37";
const RED: &str = "#cf222e";

/// A place in the picture, in pixels from its top left.
#[derive(Clone, Copy)]
struct Point {
    x: f64,
    y: f64,
}

impl Point {
    fn at(g: u64, cost: u64) -> Self {
        let x = 60.0 + 720.0 * g as f64 / LAST_G as f64;
        let y = 390.0 - 360.0 * cost as f64 / TOP_COST as f64;
        Self { x, y }
    }

    fn on_curve(g: u64) -> Self {
        Self::at(g, g * quotient_sum(g) - sum())
    }

    fn moved(self, right: f64, down: f64) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }
}

fn sum() -> u64 {
    VALUES.into_iter().map(u64::from).sum()
}

/// T(g) of the editorial.
fn quotient_sum(g: u64) -> u64 {
    VALUES.into_iter().map(|a| u64::from(a).div_ceil(g)).sum()
}

/// Each g that the editorial's loop tries. The last is the answer.
fn candidates() -> Vec<u64> {
    let total = BUDGET + sum();
    let mut g = total / VALUES.len() as u64;
    let mut tried = vec![g];
    while g * quotient_sum(g) > total {
        g = total / quotient_sum(g);
        tried.push(g);
    }
    assert_eq!(maxgcd::solve(&VALUES, BUDGET), Ok(g));
    tried
}

fn main() {
    println!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 440" width="800">"#);
    println!(r#"<rect width="800" height="440" fill="white"/>"#);
    println!(r#"<g font-family="sans-serif" font-size="13" stroke-width="1.3">"#);
    draw_axes();
    draw_costs();
    draw_jumps();
    println!("</g>\n</svg>");
}

fn draw_axes() {
    line(GREY, &[Point::at(0, TOP_COST), Point::at(0, 0), Point::at(LAST_G, 0)]);
    for g in (0..=LAST_G).step_by(200) {
        label(GREY, Point::at(g, 0).moved(0.0, 18.0), "middle", &g.to_string());
    }
    for cost in (0..=TOP_COST).step_by(500) {
        label(GREY, Point::at(0, cost).moved(-8.0, 4.0), "end", &cost.to_string());
    }
    label(GREY, Point::at(LAST_G / 2, 0).moved(0.0, 38.0), "middle", "g");
}

fn draw_costs() {
    // The cost is a straight line for as long as T(g) stays the same, so the corners are enough.
    let is_corner = |&g: &u64| g == 1 || g == LAST_G || quotient_sum(g - 1) != quotient_sum(g + 1);
    let corners: Vec<Point> = (1..=LAST_G).filter(is_corner).map(Point::on_curve).collect();
    line(BLUE, &corners);
    let legend = format!("cost of raising {VALUES:?} to multiples of g");
    label(BLUE, Point::at(40, 2400), "start", &legend);

    let budget_end = Point::at(LAST_G, BUDGET);
    line(GREEN, &[Point::at(0, BUDGET), budget_end]);
    label(GREEN, budget_end.moved(0.0, -6.0), "end", &format!("budget {BUDGET}"));
}

fn draw_jumps() {
    let candidates = candidates();
    println!(r#"<g stroke-dasharray="4 3">"#);
    for jump in candidates.windows(2) {
        let landing = Point::at(jump[1], BUDGET);
        line(RED, &[Point::on_curve(jump[0]), landing, Point::on_curve(jump[1])]);
    }
    println!("</g>");
    label(RED, Point::at(40, 2250), "start", "candidates, and the jumps between them");

    let (&answer, rejected) = candidates.split_last().expect("a first candidate");
    for &g in rejected {
        dot(RED, Point::on_curve(g));
    }
    for &g in &rejected[..3] {
        label(RED, Point::on_curve(g).moved(-6.0, -6.0), "end", &g.to_string());
    }
    dot(GREEN, Point::on_curve(answer));
    label(GREEN, Point::at(answer, 0).moved(0.0, 34.0), "middle", &format!("answer {answer}"));
    line(GREEN, &[Point::on_curve(answer), Point::at(answer, 0).moved(0.0, 22.0)]);
}

fn line(colour: &str, points: &[Point]) {
    let pairs: Vec<String> = points.iter().map(|Point { x, y }| format!("{x:.1},{y:.1}")).collect();
    println!(r#"<polyline points="{}" fill="none" stroke="{colour}"/>"#, pairs.join(" "));
}

fn dot(colour: &str, Point { x, y }: Point) {
    println!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5" fill="{colour}"/>"#);
}

fn label(colour: &str, Point { x, y }: Point, anchor: &str, text: &str) {
    println!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#);
}
