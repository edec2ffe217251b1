use super::Window;
use crate::editor::Action;
use crate::i18n::Locale;

fn choose(window: &mut Window, language: Option<Locale>) -> &mut Window {
    let mut settings = window.editor().settings.clone();
    settings.language = language;
    window.0.state_mut().editor.apply(Action::Configure(settings.into()));
    window.settle()
}

#[test]
fn with_no_chinese_font_it_stays_english_and_says_once_what_to_install() {
    let mut window = Window::new();
    window.0.state_mut().parts.language.find_chinese_fonts = || None;
    choose(&mut window, Some(Locale::Chinese)).sees("install Noto Sans CJK SC").click("OK").sees("Press Solve");
    assert!(window.editor().prompt().is_none());
}

/// The harness panics on a character that no font has.
#[test]
#[ignore = "needs a Chinese font"]
fn it_follows_the_system_until_a_language_is_chosen_and_changes_at_once() {
    let mut window = Window::new();
    window.0.state_mut().parts.language.system = Locale::Chinese;
    window.settle().click("求解").sees("最短路径是唯一的").keys("Ctrl+2 PageDown").sees("取出 (0, 0)，加入 (1, 0)");
    window
        .keys("Ctrl+P")
        .types("火场")
        .sees("没有匹配")
        .keys("Escape Ctrl+P")
        .types("马的遍历")
        .sees("求马从一格到每一格");
    window.keys("Escape F1").sees("在光标处放墙").keys("Escape");
    choose(&mut window, Some(Locale::English)).sees("The search takes (0, 0) and adds (1, 0)");
    choose(&mut window, None).sees("伪代码");
}
