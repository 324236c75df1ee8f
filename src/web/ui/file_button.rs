//! A button that opens the browser's dialog for choosing a file.

use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    #[prop_or_default]
    pub title: Option<&'static str>,
    /// The kinds of file to offer. With none, it offers them all.
    #[prop_or_default]
    pub accept: Option<&'static str>,
    pub onfiles: Callback<FileList>,
}

#[component]
pub fn FileButton(&Props { label, title, accept, ref onfiles }: &Props) -> Html {
    let node = use_node_ref();
    let onfiles = onfiles.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input.files().into_iter().for_each(|files| onfiles.emit(files));
        // Or choosing the same file again, once it is mended, would be no change.
        input.set_value("");
    };
    let onclick = {
        let node = node.clone();
        move |_| node.cast::<HtmlInputElement>().into_iter().for_each(|it| it.click())
    };
    html! {
        <>
            <button type="button" {title} {onclick}>{ label }</button>
            <input type="file" {accept} hidden=true ref={node} {onchange} />
        </>
    }
}
