//! Mazes in pictures.

use image::{Rgb, RgbImage};

use super::*;

#[test]
fn pictures_are_read_at_their_scale() {
    let maze = drawn(MAZE);
    let picture = |scale: u32, format| {
        let pixel = |x: u32, y: u32| match (y / scale, x / scale) {
            (1, 1) => Rgb([200, 0, 0]),
            (2, 0) => Rgb([60; 3]),
            (row, col) => Rgb([if maze.walls.get(crate::maze::Pos::new(row, col)) { 0 } else { 255 }; 3]),
        };
        let mut bytes = std::io::Cursor::new(Vec::new());
        RgbImage::from_fn(4 * scale, 3 * scale, pixel).write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    };
    for format in [image::ImageFormat::Png, image::ImageFormat::Bmp] {
        assert_eq!(reading(picture(1, format)).maze, maze);
        let scaled = reading(picture(7, format));
        assert_eq!((&scaled.maze, scaled.notes), (&maze, vec![Note::PictureScale { pixels: 7, size: maze.size() }]));
        assert_eq!(
            with(picture(5, format), &ReadOptions { size: Some(maze.size()), ..ReadOptions::default() }).unwrap().maze,
            maze
        );
    }
    assert!(matches!(refusal(&picture(7, image::ImageFormat::Png)[..70]).fault, ReadFault::DamagedPicture { .. }));
}

#[test]
fn a_bitmap_may_have_a_size_of_only_zeros_and_ones() {
    let binary = [&b"P4\n10 1\n"[..], &[0b0100_0000, 0b1000_0000]].concat();
    for bytes in [&binary[..], b"P1\n10 1\n0100000010\n", b"P1\n# by hand\n10 1\n0 1 0 0 0 0 0 0 1 0\n"] {
        assert_eq!(reading(bytes).maze, drawn(".#......#."));
    }
    assert_eq!(reading("P1\n01\n0G\n").maze, drawn("S#/.#/.G"));
}

#[test]
fn a_small_file_cannot_ask_for_gigabytes() {
    let gif_with_huge_frame =
        b"GIF89a\x02\0\x02\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\xff\xff\xff\xff\0\x02\x02D\x01\0;";
    for bytes in [&gif_with_huge_frame[..], b"P6\n16384 16384\n65535\n\0\0"] {
        assert_eq!(refusal(bytes).fault, ReadFault::PictureTooLarge { most_mebibytes: 64 });
    }
}
