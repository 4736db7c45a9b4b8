//! Continue on another device: a link, and its QR code, with as much progress as that can hold.

use super::saves::AllRecords;
use crate::link::progress;
use crate::save::packed::pack;
use crate::services::Services;
use crate::ui::action::Action;
use crate::ui::menu::{Item, Menu, QrCode};
use crate::ui::scene::Scene;
use crate::ui::widgets::{Button, TARGET};
use crate::words::{message, text};

/// No code holds more.
const MOST_DAYS: usize = 1000;

pub struct Handover {
    link: String,
    /// Only where the link is an address that another device can open.
    code: Option<QrCode>,
    /// How many days' scores it carries, if not all.
    latest_days: Option<usize>,
}

impl Handover {
    /// `None` while there is nothing to carry.
    pub fn new(mut records: AllRecords) -> Option<Handover> {
        let start = records.services.address_of(progress::FIELD);
        let scored_days = records.scored_days();
        let mut packed = |days: usize| records.essentials(days).map(|file| pack(&file));
        let has_code = start != progress::FIELD && QrCode::has_room_for(&start, &packed(0)?);
        // A link without a code is as short, so that it survives a chat.
        let fits = |packed: String| QrCode::has_room_for(if has_code { &start } else { progress::FIELD }, &packed);
        let counts = Vec::from_iter(1..=scored_days.min(MOST_DAYS));
        let days = counts.partition_point(|&days| packed(days).is_some_and(fits));
        let packed = packed(days)?;
        Some(Handover {
            code: if has_code { QrCode::new(&start, &packed) } else { None },
            link: start + &packed,
            latest_days: (days < scored_days).then_some(days),
        })
    }

    pub fn copy(&self, services: &mut Services) {
        services.copy(self.link.clone(), message!(handover_copied));
    }
}

pub fn menu(handover: Option<&Handover>, scene: &Scene, services: &Services) -> Menu {
    let Some(Handover { code, latest_days, .. }) = handover else {
        return Menu::new(text!(handover_title), vec![Item::Message(text!(handover_nothing))]);
    };
    // The whole code must be in sight at once.
    let most = scene.room().height - TARGET - 8.0;
    let mut items = Vec::from_iter(code.clone().map(|code| Item::QrCode(code, most)));
    items.push(Item::Paragraph(match code {
        Some(_) => text!(handover_scan),
        None if services.platform.address.is_empty() => text!(handover_paste),
        None => text!(handover_send),
    }));
    items.push(Item::Button(Button::new(text!(handover_copy), Action::CopyProgress).main()));
    items.push(Item::Paragraph(match *latest_days {
        Some(count) => text!(handover_carries_latest, count),
        None => text!(handover_carries),
    }));
    Menu::new(text!(handover_title), items)
}
