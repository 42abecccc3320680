"""Controllers run workflows in jobs and update the models. They use no widgets. GUI thread only."""
