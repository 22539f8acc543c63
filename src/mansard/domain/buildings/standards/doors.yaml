# What the frame and the open leaf take from a door's nominal width. A rule of thumb that no standard confirms.
frame_takes_m: {least: 0.10, most: 0.15}
