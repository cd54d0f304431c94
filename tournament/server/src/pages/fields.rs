//! Forms that may carry files.

use axum::body::Bytes;
use axum::extract::multipart::MultipartError;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;
use tournoi_base::message;

use crate::refusal::{Refusal, Result};

#[derive(Default)]
pub(super) struct Fields {
    texts: Vec<(String, String)>,
    /// By their own names.
    pub(super) files: Vec<(String, Bytes)>,
    pub(super) plugin: Option<Bytes>,
}

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let bad = |detail: String| {
            Refusal::new(StatusCode::BAD_REQUEST, message!("bad-request", detail = detail))
        };
        let broken = |error: MultipartError| bad(error.body_text());
        let mut form = Multipart::from_request(request, state)
            .await
            .map_err(|error| bad(error.body_text()))?;
        let mut fields = Self::default();
        while let Some(field) = form.next_field().await.map_err(broken)? {
            match field.file_name().map(str::to_owned) {
                Some(name) if name.is_empty() => {}
                Some(_) if field.name() == Some("plugin") => {
                    fields.plugin = Some(field.bytes().await.map_err(broken)?)
                }
                Some(name) => fields.files.push((name, field.bytes().await.map_err(broken)?)),
                None => fields.texts.push((
                    field.name().unwrap_or_default().to_owned(),
                    field.text().await.map_err(broken)?,
                )),
            }
        }
        Ok(fields)
    }
}

impl Fields {
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.texts.iter().find(|field| field.0 == name).map(|field| &*field.1)
    }

    /// Unless it is blank.
    pub(super) fn filled(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|text| !text.is_empty())
    }

    pub(super) fn text(&self, name: &str) -> String {
        self.get(name).unwrap_or_default().to_owned()
    }

    /// The filled values of fields that share a name.
    pub(super) fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.texts
            .iter()
            .filter(move |field| field.0 == name && !field.1.is_empty())
            .map(|field| &*field.1)
    }

    /// Pasted or uploaded.
    pub(super) fn roster_file(&self) -> Result<Bytes> {
        match (self.text("roster"), self.files.first()) {
            (pasted, None) => Ok(pasted.into()),
            (pasted, Some((_, bytes))) if pasted.trim().is_empty() => Ok(bytes.clone()),
            _ => Err(Refusal::invalid(message!("two-rosters"))),
        }
    }

    /// The same, as text. The caller has checked that they are staff, since a workbook takes a process.
    pub(super) fn roster(&self) -> Result<String> {
        match self.files.is_empty() {
            true => Ok(self.text("roster")),
            false => {
                Ok(tournoi_workbook::read_roster(&self.roster_file()?, &self.text("groups_like"))?
                    .1)
            }
        }
    }
}
