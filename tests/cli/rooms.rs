//! Thin walls, counted in rooms.

use super::{Folder, run};

const THIN: &str = "+--+--+--+\n|S    |  |\n+--+  +  +\n|G       |\n+--+--+--+\n";

#[test]
fn steps_and_coordinates_count_rooms_only_when_asked() {
    assert_eq!(run("solve - --format steps", THIN).out, "6\n");
    assert_eq!(run("solve - --rooms", THIN).out, "(0, 0)\n(0, 1)\n(1, 1)\n(1, 0)\n");
    assert_eq!(run("solve - --rooms --base 1 --goal 1,3 --format moves", THIN).out, "RDRU\n");
    assert_eq!(run("solve - --rooms --neighbors 8 --format moves", THIN).out, "R DL\n");
    assert_eq!(run("solve - --rooms --neighbors 8 --no-corner-cutting --format steps", THIN).out, "3\n");
    run("solve - --rooms --goal 2,2", THIN).says(2, "2,2 is outside the 2 x 3");
    run("solve - --rooms", "0 0\n0 0\n").says(2, "thin walls");
}

#[test]
fn an_answer_is_judged_in_rooms() {
    let folder = Folder::new().with("maze", THIN);
    folder.run("check maze - --rooms", "RDL").says(0, "Accepted");
    folder.run("check maze - --rooms", "D").says(1, "through the wall between (0, 0) and (1, 0)");
}

#[test]
fn a_generated_maze_is_drawn_in_lines_and_its_path_on_that_picture() {
    for kind in ["backtracker", "prim", "kruskal", "wilson", "division", "braid"] {
        let folder = Folder::new();
        folder.run(&format!("generate {kind} --rooms --size 6x8 --seed 1 -o maze.txt"), "").says(0, "");
        let steps =
            |file: &str| folder.run(&format!("solve {file} --format steps"), "").out.trim().parse::<u32>().unwrap();
        assert_eq!(steps("maze.txt"), 2 * steps("maze.txt --rooms"));
        folder.run("render maze.txt --rooms -o drawn.png --cell 20 --no-path --no-rulers --no-grid", "").says(0, "");
        assert_eq!(steps("drawn.png"), steps("maze.txt"));
        // Saved again, it no longer carries its maze.
        image::open(folder.path("drawn.png")).unwrap().save(folder.path("shot.bmp")).unwrap();
        let ends = "--rooms --start 0,0 --goal 5,7";
        assert_eq!(steps(&format!("shot.bmp {ends}")), steps("maze.txt --rooms"), "{kind}");
        folder.run(&format!("render shot.bmp {ends} --on-original -o path.png"), "").says(0, "");
        let [shot, path] = ["shot.bmp", "path.png"].map(|name| image::open(folder.path(name)).unwrap().into_rgb8());
        assert!(shot.dimensions() == path.dimensions() && shot != path);
    }
}
