use super::{Folder, POJ, run};

#[test]
fn convert_writes_every_layout_and_each_reads_back() {
    let folder = Folder::new();
    for layout in ["spaced", "packed", "chars", "csv", "json", "c", "movingai"] {
        folder.run(&format!("convert - -o out --to {layout}"), POJ).quiet();
        assert_eq!(folder.run("solve out --format moves", "").says(0, "").out, "DDRRRRDD\n", "{layout}");
    }
    assert_eq!(run("convert - -o - --to chars --header", "0 1\n0 0\n").quiet(), "2 2\nS#\n.G\n");
}

#[test]
fn the_seed_that_generate_shows_makes_the_same_maze() {
    let first = run("generate wilson --size 8x13", "");
    let seed = first.err.split(|c: char| !c.is_ascii_digit()).find(|word| !word.is_empty()).unwrap();
    assert_eq!(run(&format!("generate wilson --size 8x13 --seed {seed}"), "").out, first.out);
    run("info -", &first.out).says(0, "8 x 13");
}

#[test]
fn render_writes_each_kind_and_a_png_reopens() {
    let folder = Folder::new();
    for (kind, magic) in [("png", &b"\x89PNG"[..]), ("svg", b"<"), ("pdf", b"%PDF"), ("gif", b"GIF89a")] {
        folder.run(&format!("render - -o out.{kind}"), POJ).quiet();
        assert!(std::fs::read(folder.path(&format!("out.{kind}"))).unwrap().starts_with(magic));
    }
    assert_eq!(folder.run("convert out.png -o - --to spaced", "").out, POJ);
}

#[test]
fn a_map_of_large_rooms_at_one_pixel_a_cell_is_not_taken_for_thin_walls() {
    let walls_of = |text: &str| text.replace(['S', 'G'], "0");
    for kind in ["rooms", "cave", "random"] {
        let walls = walls_of(&run(&format!("generate {kind} --size 130x163 --seed 1"), "").out);
        let folder = Folder::new().with("map.pbm", format!("P1 163 130\n{walls}"));
        assert!(walls_of(&folder.run("convert map.pbm -o - --to spaced", "").says(0, "").out) == walls, "{kind}");
    }
}
