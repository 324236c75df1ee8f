//! Under the verdict: how many solutions there are, or what would give one.

use yew::prelude::*;

use super::controls::toggle;
use super::figures::Figures;
use super::remedies::remedies;
use crate::job::Order;
use crate::state::jobs::Slot;
use crate::state::solve;
use crate::state::solve::findings;
use crate::state::solve::follow_up::Detail;
use crate::state::solve::numbers;
use crate::state::solve::stars;
use crate::state::solve::{Solve, wording};
use crate::state::{Action, Outcome, Session};
use crate::web::Dispatch;
use crate::web::ui::art::icon;
use crate::web::ui::widgets::{button, icon_button, send};

pub fn follow_up(session: &Session, dispatch: &Dispatch) -> Html {
    let parts = Parts { session, dispatch };
    let follow_up = &session.solve.follow_up;
    let long = session.wanted_job(Slot::Long);
    let opened =
        session.solve.reason().filter(|_| session.solve.detail == Some(Detail::Arithmetic));
    let arithmetic = opened.map(|it| it.arithmetic(session.puzzle())).unwrap_or_default();
    let figures = session.solve.detail.filter(|it| match it {
        Detail::Digits | Detail::Polynomials => true,
        Detail::Arithmetic => !arithmetic.is_empty(),
        _ => false,
    });
    html! {
        <>
            <section class="follow-up" aria-label="More about this board">
                if let Some(advice) = session.puzzle().regions().and_then(stars::advice) {
                    <p class="note">{ advice }</p>
                } else if session.solve.reason().is_some() {
                    { remedies(session, dispatch) }
                } else {
                    { parts.solutions() }
                }
                if let Some(pace) = follow_up.pace.filter(|_| long.is_some()) {
                    <div class="progress">
                        <progress
                            aria-label="Share of the search done"
                            value={pace.progress.fraction.to_string()}
                        />
                    </div>
                }
            </section>
            if let Some(detail) = figures {
                <Figures
                    {detail}
                    puzzle={session.puzzle().clone()}
                    count={follow_up.count.clone()}
                    {arithmetic}
                    polynomials={follow_up.polynomials.clone()}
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
        let Solve { follow_up, outcome, detail, .. } = &self.session.solve;
        let is_solved = outcome.solution().is_some();
        let is_open = is_solved && follow_up.count.is_none();
        // Most counts end within a frame or two. Until then there is nothing to say.
        let is_counting_unasked =
            follow_up.steps == 0 && self.session.wanted_job(Slot::Quick).is_some();
        let is_early = is_open && follow_up.found == 0 && is_counting_unasked;
        let is_busy = self.session.wanted_job(Slot::Long).is_some();
        let headline = match outcome {
            Outcome::Stopped | Outcome::StoppedAt(_) => "Not counted".into(),
            Outcome::Improving(_) => "Not counted yet".into(),
            _ if is_early || !is_solved => "Counting…".into(),
            _ => findings::count(follow_up),
        };
        let position = outcome.solution().and_then(|shown| findings::position(follow_up, shown));
        let has_long_count = follow_up.count.as_deref().is_some_and(numbers::is_long);
        let has_several = follow_up.count.is_some() && !follow_up.has_exactly(1);
        let step = |label, path, order| {
            let can_step = is_solved && !follow_up.has_exactly(1);
            icon_button(
                label,
                path,
                can_step.then(|| send(self.dispatch, solve::Action::Step(order))),
            )
        };
        html! {
            <>
                <div class="finding">
                    <div class="figures">
                        <div class="headline">
                            <p class="count">{ headline }</p>
                            <span class="position">{ position.unwrap_or_default() }</span>
                        </div>
                        <div class="links">
                            if !outcome.is_stopped() && outcome.best().is_none() {
                                { self.toggle("Why no more?", Detail::NoMore) }
                                // With regions it is folded away with Block and Pin.
                                if self.session.puzzle().regions().is_none() {
                                    { self.toggle("Heat map", Detail::Heat) }
                                }
                                { self.toggle("Polynomials", Detail::Polynomials) }
                            }
                            if has_long_count {
                                { self.toggle("Digits", Detail::Digits) }
                            } else if has_several || *detail == Some(Detail::Distinct) {
                                { self.toggle("Distinct", Detail::Distinct) }
                            }
                            if is_open && !is_early && !is_busy {
                                { self.button("Count all", solve::Action::Count) }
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
        let Solve { follow_up, detail, outcome, .. } = &self.session.solve;
        let wait = |text: String, slot| {
            let stop = self.button("Stop", Action::Stop(slot));
            html! { <p class="note waiting"><span>{ text }</span>{ stop }</p> }
        };
        if follow_up.steps != 0 {
            wait("Looking for that solution…".into(), Slot::Quick)
        } else if let (Some(Detail::NoMore), Some(most)) = (detail, outcome.solution()) {
            match &follow_up.no_more {
                Some(answer) => {
                    html! { <p class="note">{ answer.why_no_more(self.session.puzzle(), most.len()) }</p> }
                }
                None => wait("Looking for the reason…".into(), Slot::Long),
            }
        } else if self.session.wanted_job(Slot::Long).is_some() {
            let is_for_map = *detail == Some(Detail::Heat) && follow_up.heat.is_none();
            let purpose = if is_for_map { "The map needs every solution. " } else { "" };
            wait(format!("{purpose}{}", findings::estimate(follow_up.pace)), Slot::Long)
        } else if let Some(jump) = outcome.solution().and_then(|it| follow_up.jump_to(it)) {
            html! { <p class="note">{ findings::jump(jump) }</p> }
        } else if let (Some(Detail::Distinct), Some(answer)) = (detail, &follow_up.distinct) {
            html! { <p class="note distinct">{ findings::distinct(answer) }</p> }
        } else if *detail == Some(Detail::Heat) && follow_up.heat.is_some() {
            html! { <p class="note">{ findings::HEAT_KEY }</p> }
        } else {
            let puzzle = self.session.puzzle();
            let difference = follow_up.pair.as_ref().map(|pair| findings::difference(puzzle, pair));
            let text = difference.unwrap_or_else(|| wording::blocks(puzzle).into());
            html! { <p class="note">{ text }</p> }
        }
    }

    fn button(&self, label: &'static str, action: impl Into<Action>) -> Html {
        button(label, send(self.dispatch, action))
    }

    fn toggle(&self, label: &'static str, detail: Detail) -> Html {
        toggle(label, detail, self.session, self.dispatch)
    }
}
