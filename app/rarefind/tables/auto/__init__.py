"""Our own method: unlike models, blended for Average Recall by their out-of-fold scores."""
