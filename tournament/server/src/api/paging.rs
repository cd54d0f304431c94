use serde::Deserialize;
use tournoi_views::api::paging::{MOST, Page};
use utoipa::IntoParams;

const USUAL: u32 = 100;
#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Paging {
    /// The `next` of the page before.
    pub(crate) after: Option<u64>,
    /// From 1 to 1000; 100 if absent.
    pub(crate) limit: Option<u32>,
}

impl Paging {
    pub(crate) const WIDEST: Self = Self { after: None, limit: Some(MOST) };

    pub(crate) fn limit(self) -> u32 {
        self.limit.unwrap_or(USUAL).clamp(1, MOST)
    }

    /// `all` is in ascending order of `key`.
    pub(crate) fn cut<T>(
        self,
        all: impl IntoIterator<Item = T>,
        key: impl Fn(&T) -> u64,
    ) -> Page<T> {
        let mut rest = all.into_iter().filter(|item| Some(key(item)) > self.after);
        let items: Vec<T> = rest.by_ref().take(self.limit() as usize).collect();
        Page { next: rest.next().and(items.last()).map(&key), items }
    }
}
