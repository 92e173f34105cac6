saltlift_subfolders()
