//! Under the verdict: how many solutions there are, or what would give one.

use yew::prelude::*;

use super::sheet::Sheet;
use crate::job::{Explanation, Order};
use crate::state::errand::Lane;
use crate::state::findings::{self, Claim};
use crate::state::inquiry::Lens;
use crate::state::wording::BLOCKS;
use crate::state::{Action, Outcome, Session, numbers};
use crate::web::Dispatch;
use crate::web::art::icon;
use crate::web::browser::decimal;
use crate::web::widgets::{button, choice, icon_button, send};

pub fn follow_up(session: &Session, dispatch: &Dispatch) -> Html {
    let (parts, inquiry) = (Parts { session, dispatch }, &session.inquiry);
    let long = session.errand(Lane::Long);
    html! {
        <>
            <section class="follow-up" aria-label="More about this board">
                if let Some(explanation) = &inquiry.explanation {
                    { parts.remedies(explanation) }
                } else if session.reason().is_none() {
                    { parts.solutions() }
                }
                if let Some(pace) = inquiry.pace.filter(|_| long.is_some()) {
                    <div class="progress">
                        <progress
                            aria-label="Share of the count done"
                            value={decimal(pace.progress.fraction)}
                        />
                    </div>
                }
            </section>
            if let Some(lens @ (Lens::Digits | Lens::Polynomials)) = session.lens {
                <Sheet
                    {lens}
                    count={inquiry.count.clone()}
                    polynomials={inquiry.polynomials.clone()}
                    dispatch={dispatch.clone()}
                />
            }
        </>
    }
}

struct Parts<'a> {
    session: &'a Session,
    dispatch: &'a Dispatch,
}

impl Parts<'_> {
    /// It stays in place while an edit is solved, so that its buttons keep the focus.
    fn solutions(&self) -> Html {
        let Session { inquiry, outcome, .. } = self.session;
        let is_solved = outcome.solution().is_some();
        let is_open = is_solved && inquiry.count.is_none();
        // Most counts end within a frame or two. Until then there is nothing to say.
        let is_glancing = inquiry.steps == 0 && self.session.errand(Lane::Quick).is_some();
        let is_early = is_open && inquiry.found == 0 && is_glancing;
        let is_busy = self.session.errand(Lane::Long).is_some();
        let headline = match outcome {
            Outcome::Stopped => "Not counted".into(),
            _ if is_early || !is_solved => "Counting…".into(),
            _ => findings::count(inquiry),
        };
        let step = |label, path, order| {
            let can_step = is_solved && !inquiry.has_exactly(1);
            icon_button(label, path, can_step.then(|| send(self.dispatch, Action::Step(order))))
        };
        html! {
            <>
                <div class="finding">
                    <div>
                        <p class="count">{ headline }</p>
                        <div class="links">
                            { self.toggle("Heat map", Lens::Heat) }
                            { self.toggle("Polynomials", Lens::Polynomials) }
                            if inquiry.count.as_deref().is_some_and(numbers::is_long) {
                                { self.toggle("Digits", Lens::Digits) }
                            }
                            if is_open && !is_early && !is_busy {
                                { self.button("Count all", Action::Count) }
                            }
                        </div>
                    </div>
                    <div class="joined">
                        { step("Previous solution", icon::PREVIOUS, Order::Descending) }
                        { step("Next solution", icon::NEXT, Order::Ascending) }
                    </div>
                </div>
                { self.remark() }
            </>
        }
    }

    fn remark(&self) -> Html {
        let Session { inquiry, lens, outcome, .. } = self.session;
        let wait = |text: String, lane| {
            let stop = self.button("Stop", Action::Stop(lane));
            html! { <p class="note waiting"><span>{ text }</span>{ stop }</p> }
        };
        if inquiry.steps != 0 {
            wait("Looking for that solution…".into(), Lane::Quick)
        } else if self.session.errand(Lane::Long).is_some() {
            wait(findings::estimate(inquiry.pace), Lane::Long)
        } else if let Some(jump) = outcome.solution().and_then(|it| inquiry.jump_to(it)) {
            html! { <p class="note">{ findings::jump(jump) }</p> }
        } else if *lens == Some(Lens::Heat) {
            html! { <p class="note">{ findings::HEAT_KEY }</p> }
        } else {
            let text = inquiry.pair.as_ref().map_or_else(|| BLOCKS.into(), findings::difference);
            html! { <p class="note">{ text }</p> }
        }
    }

    fn remedies(&self, explanation: &Explanation) -> Html {
        let Explanation { why, unblock, most } = explanation;
        let finding = |(text, label): Claim, button: Html| {
            html! {
                <div class="finding remedy">
                    <p>{ text }{ " " }<small>{ label }</small></p>
                    { button }
                </div>
            }
        };
        let open = unblock.squares().map(|_| self.button("Unblock", Action::Unblock));
        let is_refining = !explanation.is_proven() && self.session.errand(Lane::Quick).is_some();
        let note = match unblock.is_proven() && most.is_proven {
            _ if !is_refining => findings::caveat(why),
            true => "Looking for a simpler reason…",
            false => "Looking for better…",
        };
        html! {
            <>
                { finding(findings::unblock(unblock), open.unwrap_or_default()) }
                { finding(findings::most(most), self.toggle("Show", Lens::Most)) }
                <p class="note">
                    { note }
                    { " " }{ self.toggle("Polynomials", Lens::Polynomials) }
                </p>
            </>
        }
    }

    fn button(&self, label: &'static str, action: Action) -> Html {
        button(label, send(self.dispatch, action))
    }

    fn toggle(&self, label: &'static str, lens: Lens) -> Html {
        let is_on = self.session.lens == Some(lens);
        let onclick = send(self.dispatch, Action::Look((!is_on).then_some(lens)));
        html! {
            if lens.suits(self.session.puzzle()) {
                { choice(label.into(), is_on, onclick) }
            }
        }
    }
}
