//! The process that reads a workbook. It is this same executable, run with [`ARGUMENT`].

use std::error::Error;
use std::io::{self, Cursor, Read};
use std::process::ExitCode;

use calamine::{Reader, SheetType, SheetVisible};
use tournoi_contest::Quotas;

pub const ARGUMENT: &str = "__workbook";
pub(crate) const CPU_SECONDS: u64 = 3;
pub(crate) const MEMORY_BYTES: u64 = 192 << 20;

/// Each one's name, and its cells as text with tabs.
pub(crate) type Sheets = Vec<(String, String)>;

/// Takes the workbook on stdin, and writes its sheets or an error as JSON.
pub fn main() -> ExitCode {
    let sheets = read().map_err(|error| error.to_string());
    serde_json::to_writer(io::stdout(), &sheets).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn read() -> Result<Sheets, Box<dyn Error>> {
    tournoi_host::cap_and_confine(CPU_SECONDS, MEMORY_BYTES)?;
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(&bytes[..]))?;
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let cells = workbook.worksheet_range(&sheet.name)?;
        // A row keeps its number as a line, so that a refusal names the row.
        let above = cells.start().map_or(0, |(row, _)| row as usize);
        let mut text = csv::WriterBuilder::new().delimiter(b'\t').from_writer(vec![b'\n'; above]);
        for row in cells.rows() {
            text.write_record(
                row.iter().map(|cell| cell.to_string().replace('\r', "").replace('\n', "\u{2028}")),
            )?;
            if text.get_ref().len() as u64 > Quotas::FORM_BYTES {
                break;
            }
        }
        sheets.push((sheet.name, String::from_utf8(text.into_inner()?)?));
    }
    Ok(sheets)
}
