//! A [`Message`] in JSON that programs read.
//!
//! Such a field was released as an English sentence, so it stays one, and the code goes beside it.

use crate::{Locale, Message};

/// Declares the module that writes the field `reason` as `"reason"` and `"reason_message"`:
///
/// ```text
/// message_field!(reason, reason_message: Message);
///
/// #[serde(flatten, with = "reason")]
/// #[schema(value_type = reason::Fields, inline)]
/// reason: Message,
/// ```
#[macro_export]
macro_rules! message_field {
    ($visibility:vis $name:ident, $coded:ident: Message) => {
        $crate::message_field!(@ $visibility $name, $coded, $crate::Message, {}, String);
    };
    ($visibility:vis $name:ident, $coded:ident: Option<Message>) => {
        $crate::message_field!(@ $visibility $name, $coded, Option<$crate::Message>, {}, Option<String>);
    };
    // Left out rather than null.
    ($visibility:vis $name:ident, $coded:ident: Option<Message>, omitted) => {
        $crate::message_field!(
            @ $visibility $name, $coded, Option<$crate::Message>,
            { #[serde(skip_serializing_if = "Option::is_none")] }, Option<String>
        );
    };
    (@ $visibility:vis $name:ident, $coded:ident, $field:ty, { $($attribute:tt)* }, $($english:tt)+) => {
        $visibility mod $name {
            use $crate::fields::Field;
            use serde::{Deserialize, Deserializer, Serialize, Serializer};

            #[derive(Serialize, Deserialize, utoipa::ToSchema)]
            pub struct Fields {
                /// In English.
                $($attribute)*
                $name: $($english)+,
                /// The same, as a `code` with `arguments`. Absent if the words are not tournoi's own.
                #[serde(default, skip_serializing_if = "Option::is_none")]
                #[schema(value_type = Option<Object>)]
                $coded: Option<$crate::Message>,
            }

            pub fn serialize<S: Serializer>(field: &$field, to: S) -> Result<S::Ok, S::Error> {
                Fields { $name: field.to_english(), $coded: field.coded() }.serialize(to)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<$field, D::Error> {
                let Fields { $name, $coded } = Fields::deserialize(from)?;
                Ok(Field::read($name, $coded.filter($crate::Message::is_known)))
            }
        }
    };
}

/// A message, or an optional one.
pub trait Field {
    type English;

    fn to_english(&self) -> Self::English;
    fn coded(&self) -> Option<Message>;
    fn read(english: Self::English, coded: Option<Message>) -> Self;
}

impl Field for Message {
    type English = String;

    fn to_english(&self) -> String {
        self.text(Locale::English)
    }

    fn coded(&self) -> Option<Message> {
        self.code().map(|_| self.clone())
    }

    fn read(english: String, coded: Option<Message>) -> Self {
        coded.unwrap_or(Self::Verbatim(english))
    }
}

impl Field for Option<Message> {
    type English = Option<String>;

    fn to_english(&self) -> Option<String> {
        self.as_ref().map(Message::english)
    }

    fn coded(&self) -> Option<Message> {
        self.as_ref()?.coded()
    }

    fn read(english: Option<String>, coded: Option<Message>) -> Self {
        english.map(|english| Message::read(english, coded))
    }
}
