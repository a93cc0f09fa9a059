//! A problem's one statement, in the form that each judge takes.

use anyhow::{Result, bail};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// The text of a `statement.md`: the title on the first line, and the examples last.
pub struct Statement(pub &'static str);

impl Statement {
    /// Markdown with each formula between `open` and `close`. The site shows the title itself.
    pub fn markdown(&self, open: &str, close: &str) -> String {
        let text = self.without_title();
        let mut markdown = String::new();
        let mut copied = 0;
        for (event, place) in parser(text).into_offset_iter() {
            let replacement = match event {
                Event::InlineMath(formula) => format!("{open}{formula}{close}"),
                // LQDOJ shows every line break of the source.
                Event::SoftBreak => " ".into(),
                _ => continue,
            };
            markdown += &text[copied..place.start];
            markdown += &replacement;
            copied = place.end;
        }
        markdown + &text[copied..]
    }

    /// LaTeX without the title and the examples, which Kattis adds itself.
    pub fn latex(&self) -> Result<String> {
        let text = self.without_title();
        let text = text.split_once("## Examples").map_or(text, |(before, _)| before);
        let mut latex = String::new();
        let mut starts_a_row = true;
        for event in parser(text) {
            match event {
                Event::Text(text) if !text.contains(['#', '$', '%', '&', '_', '{', '}', '\\']) => {
                    latex += &text;
                }
                Event::InlineMath(formula) => latex += &format!("${formula}$"),
                Event::SoftBreak => latex += "\n",
                Event::Start(Tag::Paragraph) | Event::End(TagEnd::TableCell) => {}
                Event::End(TagEnd::Paragraph) => latex += "\n\n",
                Event::Start(Tag::Heading { .. }) => latex += "\\section*{",
                Event::End(TagEnd::Heading(_)) => latex += "}\n\n",
                Event::Start(Tag::Table(columns)) => {
                    latex += &format!("\\begin{{tabular}}{{{}}}\n", "l".repeat(columns.len()));
                }
                Event::Start(Tag::TableHead | Tag::TableRow) => starts_a_row = true,
                Event::Start(Tag::TableCell) if starts_a_row => starts_a_row = false,
                Event::Start(Tag::TableCell) => latex += " & ",
                Event::End(TagEnd::TableHead) => latex += " \\\\ \\hline\n",
                Event::End(TagEnd::TableRow) => latex += " \\\\\n",
                Event::End(TagEnd::Table) => latex += "\\end{tabular}\n\n",
                other => bail!("the statement has {other:?}, which has no LaTeX form here"),
            }
        }
        Ok(latex)
    }

    fn without_title(&self) -> &str {
        self.0.split_once("\n\n").map_or(self.0, |(_, rest)| rest)
    }
}

fn parser(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_MATH | Options::ENABLE_TABLES)
}

#[cfg(test)]
mod tests {
    use super::Statement;

    const SMALL: Statement = Statement(
        "# Title\n\nAdd $a_1$\nand $b$.\n\n## Scoring\n\n| A | B |\n| - | - |\n| 1 | $n$ |\n\n\
         ## Examples\n\n```\n1\n2\n```\n",
    );

    #[test]
    fn markdown_changes_only_formulas_and_soft_breaks() {
        let expected = "Add <a_1> and <b>.\n\n## Scoring\n\n| A | B |\n| - | - |\n| 1 | <n> |\n\n\
                        ## Examples\n\n```\n1\n2\n```\n";
        assert_eq!(SMALL.markdown("<", ">"), expected);
    }

    #[test]
    fn latex_is_whole_or_refused() {
        let expected = "Add $a_1$\nand $b$.\n\n\\section*{Scoring}\n\n\\begin{tabular}{ll}\n\
                        A & B \\\\ \\hline\n1 & $n$ \\\\\n\\end{tabular}\n\n";
        assert_eq!(SMALL.latex().unwrap(), expected);
        assert!(Statement("# T\n\n- a list").latex().is_err());
        assert!(Statement("# T\n\n100% of it").latex().is_err());
    }
}
