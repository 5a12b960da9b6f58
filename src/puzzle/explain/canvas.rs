//! The page that every picture is drawn on: a title, notes, panels and a legend.
//!
//! Shapes carry only a class. How a class looks is up to the picture's style sheet.

use svg::{
    Document,
    node::element::{Element, Group, Path, Pattern, Polygon, Rectangle, SVG, Style, Text},
};

/// Pixels east and south of a panel's top left corner.
pub(crate) type Point = [f64; 2];

/// The width of a panel.
pub(crate) const PANEL: f64 = 540.0;

const MARGIN: f64 = 20.0;
const LINE: f64 = 20.0;
const LEGEND_COLUMN: f64 = PANEL / 3.0;
/// The most characters of a title or a note that fit above one panel.
const LINE_LENGTH: usize = 68;

/// Fonts are named for each system, because resvg drops text if it finds none of them.
const STYLE: &str = "
text { font-family: Arial, Helvetica, Liberation Sans, DejaVu Sans, Noto Sans, sans-serif; fill: #111 }
.paper { fill: #fff }
.heading { font-weight: bold }
.note { font-family: Menlo, Consolas, Liberation Mono, DejaVu Sans Mono, Noto Sans Mono, monospace }
.label { text-anchor: middle }
.label { stroke: #fff; stroke-width: 3; stroke-linejoin: round; paint-order: stroke }
.frame { fill: none; stroke: #999 }";

/// A drawing. What lies outside it is cut off.
pub(crate) struct Panel {
    pub(crate) heading: String,
    pub(crate) caption: String,
    /// The same for every panel of a page.
    pub(crate) height: f64,
    pub(crate) shapes: Vec<Element>,
}

/// A whole picture.
pub(crate) struct Page {
    pub(crate) title: String,
    /// Lines under the title, in a fixed-width font.
    pub(crate) notes: Vec<String>,
    pub(crate) panels: Vec<Panel>,
    /// Symbols drawn around the origin, and their meanings.
    pub(crate) legend: Vec<(Element, &'static str)>,
    /// CSS, which may fill with `url(#dots)`, `url(#stripes)` and `url(#mesh)`.
    pub(crate) style: &'static str,
}

impl Page {
    /// The page as an SVG document.
    pub(crate) fn render(self) -> String {
        let mut y = MARGIN + LINE / 2.0;
        let mut body = vec![text("heading note", [MARGIN, y], 13.0, &shortened(&self.title))];
        for note in &self.notes {
            y += LINE;
            body.push(text("note", [MARGIN, y], 13.0, &shortened(note)));
        }

        let columns = self.panels.len().min(2);
        let (pitch_x, pitch_y) = (PANEL + MARGIN, self.panels[0].height + 3.0 * LINE);
        let rows = self.panels.len().div_ceil(columns);
        for (index, panel) in self.panels.into_iter().enumerate() {
            let x = MARGIN + (index % columns) as f64 * pitch_x;
            body.push(moved(
                [x, y + (index / columns) as f64 * pitch_y + 3.0 * LINE],
                panel.framed(),
            ));
        }
        y += rows as f64 * pitch_y;

        for (index, (symbol, meaning)) in self.legend.into_iter().enumerate() {
            let column = index % (3 * columns);
            if column == 0 {
                y += 1.5 * LINE;
            }
            let entry = [symbol, text("", [LINE, 0.0], 13.0, meaning)];
            body.push(moved([MARGIN + 12.0 + column as f64 * LEGEND_COLUMN, y], entry));
        }

        let [width, height] = [MARGIN + columns as f64 * pitch_x, y + 1.5 * LINE];
        let document = Document::new()
            .set("width", width)
            .set("height", height)
            .set("viewBox", (0, 0, width, height))
            .add(Style::new(format!("{STYLE}{}", self.style)))
            .add(hatching("dots", "#cfe6fa", "#4a90c9", "M4 5h2"))
            .add(hatching("stripes", "#e6d5f5", "#7b3fb0", "M0 10L10 0"))
            .add(hatching("mesh", "#fbd9d3", "#c8402a", "M0 10L10 0M0 0L10 10"))
            .add(rectangle("paper", [0.0, 0.0], [width, height]));
        format!("{}\n", body.into_iter().fold(document, Document::add))
    }
}

impl Panel {
    fn framed(self) -> [Element; 4] {
        let window = SVG::new().set("width", PANEL).set("height", self.height);
        [
            text("heading", [0.0, -30.0], 13.0, &self.heading),
            text("", [0.0, -12.0], 12.0, &self.caption),
            self.shapes.into_iter().fold(window, SVG::add).into(),
            rectangle("frame", [0.0, 0.0], [PANEL, self.height]),
        ]
    }
}

/// A rectangle from its top left to its bottom right corner.
pub(crate) fn rectangle(class: &str, from: Point, to: Point) -> Element {
    let [[left, top], [right, bottom]] = [from, to].map(|corner| corner.map(rounded));
    let shape = Rectangle::new().set("class", class).set("x", left).set("y", top);
    shape.set("width", rounded(right - left)).set("height", rounded(bottom - top)).into()
}

/// A square that reaches `radius` from its centre along each axis.
pub(crate) fn square(class: &str, centre: Point, radius: f64) -> Element {
    rectangle(class, centre.map(|c| c - radius), centre.map(|c| c + radius))
}

/// A closed shape with these corners.
pub(crate) fn polygon(class: &str, corners: [Point; 4]) -> Element {
    let points: Vec<f64> = corners.into_iter().flatten().map(rounded).collect();
    Polygon::new().set("class", class).set("points", points).into()
}

/// Separate straight lines, each given by its ends.
pub(crate) fn lines(class: &str, lines: impl IntoIterator<Item = [Point; 2]>) -> Element {
    let spell = |ends: [Point; 2]| {
        let [[x1, y1], [x2, y2]] = ends.map(|end| end.map(rounded));
        format!("M{x1} {y1}L{x2} {y2}")
    };
    Path::new()
        .set("class", class)
        .set("d", lines.into_iter().map(spell).collect::<String>())
        .into()
}

/// One line of text, centred vertically on `y`. The class `label` centres it on `x` too.
pub(crate) fn text(class: &str, [x, y]: Point, size: f64, content: &str) -> Element {
    // Not every viewer supports `dominant-baseline`.
    let baseline = y + 0.36 * size;
    let text = Text::new(content).set("class", class).set("font-size", rounded(size));
    text.set("x", rounded(x)).set("y", rounded(baseline)).into()
}

/// Shapes that were drawn around the origin, put at this point.
pub(crate) fn moved([x, y]: Point, shapes: impl IntoIterator<Item = Element>) -> Element {
    let group = Group::new().set("transform", format!("translate({x} {y})"));
    shapes.into_iter().fold(group, Group::add).into()
}

fn hatching(id: &str, ground: &str, ink: &str, strokes: &str) -> Pattern {
    let tile = Pattern::new().set("id", id).set("patternUnits", "userSpaceOnUse");
    tile.set("width", 10)
        .set("height", 10)
        .add(Rectangle::new().set("width", 10).set("height", 10).set("fill", ground))
        .add(Path::new().set("d", strokes).set("stroke", ink).set("stroke-width", 1.2))
}

/// A tenth of a pixel is enough. Adding zero turns -0 into 0.
fn rounded(pixels: f64) -> f64 {
    (pixels * 10.0).round() / 10.0 + 0.0
}

/// An ASCII line, without its middle if it is too long.
fn shortened(line: &str) -> String {
    if line.len() <= LINE_LENGTH {
        return line.to_owned();
    }
    let kept = (LINE_LENGTH - 1) / 2;
    format!("{}…{}", &line[..kept], &line[line.len() - kept..])
}
