"""Map pixels on the screen: the view's transform, and the game's pictures as Qt images."""
