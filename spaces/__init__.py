"""The Gradio app. The other files of this folder are a complete Space."""
